// The forms that an answer's text can take.
#ifndef BITSOLVE_CORE_FORMAT_H_
#define BITSOLVE_CORE_FORMAT_H_

#include <array>
#include <cstddef>

#include "absl/strings/string_view.h"

namespace bitsolve {

enum class Format {
  kPlain,  // A line for each answer.
  kJson,   // An object a line. Counts that can pass 2^53 are strings.
  kBoard,  // Drawn for a person.
  kSvg,    // A picture of one board.
};

constexpr absl::string_view Name(Format format) {
  constexpr std::array<absl::string_view, 4> kNames = {"plain", "json", "board",
                                                       "svg"};
  return kNames[static_cast<size_t>(format)];
}

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_FORMAT_H_

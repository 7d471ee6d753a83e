// Text in and text out, for input of any length.
#ifndef BITSOLVE_API_STREAM_H_
#define BITSOLVE_API_STREAM_H_

#include <cstdint>
#include <functional>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/format.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve {

// Its functions are called one at a time, from any thread.
struct Sink {
  // Gets whole answers, in input order. An error ends the call with that error.
  std::function<absl::Status(absl::string_view text)> write;

  // Gets what a person should be told about the input, starting with its place,
  // such as "line 3". Optional.
  std::function<void(absl::string_view message)> note = nullptr;

  Format format = Format::kPlain;
  bool draw_if_alone = false;  // Use kBoard if there is just one puzzle.
  bool bold = false;  // Whether boards may use a terminal's escape codes.
};

// Is called for one answer at a time, in order, from any thread.
using EachLine = std::function<void(absl::string_view answer)>;

struct StreamResult {
  uint64_t records = 0;
  uint64_t invalid = 0;  // Those that could not be read.
  uint64_t failed = 0;   // Those that had no answer, or failed a check.
  Stats stats;
};

}  // namespace bitsolve

#endif  // BITSOLVE_API_STREAM_H_

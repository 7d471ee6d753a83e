// The words that digits spell on a telephone's keys: "23" is "ad" to "cf".
//
// With a dictionary, only its words count; read it with a `min_length` of 1.
// No digits have no words.
#ifndef BITSOLVE_API_PHONE_H_
#define BITSOLVE_API_PHONE_H_

#include <cstddef>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/api/words.h"

namespace bitsolve::phone {

inline constexpr size_t kMaxDigits = 100'000;

struct Puzzle {
  absl::string_view digits;
  const words::Dictionary* dictionary = nullptr;
};

// The engines of each call beside "auto".
std::vector<EngineInfo> CountEngines();
std::vector<EngineInfo> ListEngines();

absl::StatusOr<BigCountResult> CountSolutions(const Puzzle& puzzle,
                                              const Options& options = {});

// In lexicographic order. These return how many there were.
absl::StatusOr<CountResult> List(const Puzzle& puzzle, const EachLine& each,
                                 const Options& options = {});
absl::StatusOr<CountResult> ListText(const Puzzle& puzzle, const Sink& sink,
                                     const Options& options = {});

}  // namespace bitsolve::phone

#endif  // BITSOLVE_API_PHONE_H_

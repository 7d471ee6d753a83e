// The distinct orders of some tiles: "AAB" has "AAB", "ABA" and "BAA".
#ifndef BITSOLVE_API_PERMUTE_H_
#define BITSOLVE_API_PERMUTE_H_

#include <cstddef>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"

namespace bitsolve::permute {

inline constexpr size_t kMaxTiles = 10'000;

struct Puzzle {
  // Letters, or fields with spaces or commas between them. Case does not count.
  absl::string_view tiles;
  bool any_length = false;  // Every sequence of some of the tiles but none.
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

}  // namespace bitsolve::permute

#endif  // BITSOLVE_API_PERMUTE_H_

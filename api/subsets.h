// The subsets of some numbers, or those with a given sum.
//
//   auto solved = bitsolve::subsets::Solve({.items = {1, 3, 5, 7}, .sum = 8});
#ifndef BITSOLVE_API_SUBSETS_H_
#define BITSOLVE_API_SUBSETS_H_

#include <functional>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/core/subsets/items.h"

namespace bitsolve::subsets {

// The engines beside "auto".
std::vector<EngineInfo> Engines();

// NotFound if the text has no list of numbers.
absl::StatusOr<std::vector<Number>> Read(Source source,
                                         const Stop* stop = nullptr);

struct Solved {
  std::optional<Subset> subset;  // Empty if there is none.
  Stats stats;
};

// The first in the engine's own order.
absl::StatusOr<Solved> Solve(const Puzzle& puzzle, const Options& options = {});

absl::StatusOr<BigCountResult> CountSolutions(const Puzzle& puzzle,
                                              const Options& options = {});

// By increasing bit mask, the first item being the lowest bit. These return how
// many there were.
absl::StatusOr<CountResult> List(const Puzzle& puzzle,
                                 const std::function<void(const Subset&)>& each,
                                 const Options& options = {});
absl::StatusOr<CountResult> ListText(const Puzzle& puzzle, const Sink& sink,
                                     const Options& options = {});

// A subset's line, with its end, in kPlain or kJson.
std::string SubsetLine(const Puzzle& puzzle, const Subset& subset,
                       Format format);

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_API_SUBSETS_H_

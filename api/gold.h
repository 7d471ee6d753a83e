// The most gold that one path through a grid can collect.
//
//   auto mine = bitsolve::gold::Parse("0,6,0/5,8,7/0,9,0");
//   auto solved = bitsolve::gold::Solve(*mine);  // solved->best.gold is 24
#ifndef BITSOLVE_API_GOLD_H_
#define BITSOLVE_API_GOLD_H_

#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/gold/mine.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve::gold {

// The engines beside "auto".
std::vector<EngineInfo> Engines();

// NotFound if the text has no grid.
absl::StatusOr<Mine> Read(Source source, const Stop* stop = nullptr);
inline absl::StatusOr<Mine> Parse(absl::string_view text) {
  return Read(SourceOf(text));
}

struct Solved {
  Haul best;
  absl::Status ended;  // Why it was stopped early, with the best so far.
  Stats stats;
};

// Each connected patch of gold must fit a rectangle of 16,384 cells.
absl::StatusOr<Solved> Solve(const Mine& mine, const Options& options = {});

}  // namespace bitsolve::gold

#endif  // BITSOLVE_API_GOLD_H_

// Graph colouring: the fewest colours, and the number of colourings.
//
//   bitsolve::color::Graph path = {.vertices = 3, .edges = {{0, 1}, {1, 2}}};
//   auto solved = bitsolve::color::Solve(path);  // solved->colors is 2
#ifndef BITSOLVE_API_COLOR_H_
#define BITSOLVE_API_COLOR_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/color/dimacs.h"
#include "bitsolve/core/color/graph.h"

namespace bitsolve::color {

// The engines of each call beside "auto".
std::vector<EngineInfo> SolveEngines();
std::vector<EngineInfo> CountEngines();

// From DIMACS text. NotFound if it has no graph.
absl::StatusOr<Graph> Read(Source source, const Note& note = nullptr,
                           const Stop* stop = nullptr);
inline absl::StatusOr<Graph> Parse(absl::string_view text) {
  return Read(SourceOf(text));
}

struct Solved {
  std::optional<Coloring> coloring;  // Empty if there is none.
  uint32_t colors = 0;               // That it uses.
  absl::Status ended;  // Why it was stopped early, with the best so far.
  Stats stats;
};

// With the fewest colours or, if `colors` is given, with any number up to that.
absl::StatusOr<Solved> Solve(const Graph& graph,
                             std::optional<uint32_t> colors = std::nullopt,
                             const Options& options = {});

// The ways to give each vertex one of `colors` colours.
absl::StatusOr<BigCountResult> CountSolutions(const Graph& graph,
                                              uint32_t colors,
                                              const Options& options = {});

}  // namespace bitsolve::color

#endif  // BITSOLVE_API_COLOR_H_

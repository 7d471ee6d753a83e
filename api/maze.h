// Paths through a maze, from the top left to the bottom right, such as "DDRR".
//
//   auto maze = bitsolve::maze::Parse("110/011/001");
//   auto solved = bitsolve::maze::Solve(*maze);
#ifndef BITSOLVE_API_MAZE_H_
#define BITSOLVE_API_MAZE_H_

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/core/maze/maze.h"

namespace bitsolve::maze {

// The engines of each call beside "auto".
std::vector<EngineInfo> SolveEngines();
std::vector<EngineInfo> CountEngines();
std::vector<EngineInfo> ListEngines();

// NotFound if the text has no grid.
absl::StatusOr<Maze> Read(Source source, const Stop* stop = nullptr);
inline absl::StatusOr<Maze> Parse(absl::string_view text) {
  return Read(SourceOf(text));
}

struct Solved {
  std::optional<std::string> path;  // Empty if there is none.
  Stats stats;
};

// The first of the shortest paths, in lexicographic order.
absl::StatusOr<Solved> Solve(const Maze& maze, Moves moves = Moves::kDownRight,
                             const Options& options = {});

absl::StatusOr<BigCountResult> CountSolutions(const Maze& maze,
                                              Moves moves = Moves::kDownRight,
                                              const Options& options = {});

// In lexicographic order. These return how many there were.
absl::StatusOr<CountResult> List(const Maze& maze, Moves moves,
                                 const EachLine& each,
                                 const Options& options = {});
absl::StatusOr<CountResult> ListText(const Maze& maze, Moves moves,
                                     const Sink& sink,
                                     const Options& options = {});

}  // namespace bitsolve::maze

#endif  // BITSOLVE_API_MAZE_H_

// The textbook's search for paths through a maze.
#ifndef BITSOLVE_CORE_MAZE_TEXTBOOK_H_
#define BITSOLVE_CORE_MAZE_TEXTBOOK_H_

#include "absl/functional/function_ref.h"
#include "bitsolve/core/maze/maze.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::maze {

// Calls `found` on each path in lexicographic order, until it returns false.
void SearchNaive(const Maze& maze, Moves moves, Meter& meter,
                 absl::FunctionRef<bool(absl::string_view path)> found);

}  // namespace bitsolve::maze

#endif  // BITSOLVE_CORE_MAZE_TEXTBOOK_H_

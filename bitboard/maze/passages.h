// A maze inside a wall, so that a move is an addition that needs no check.
#ifndef BITSOLVE_BITBOARD_MAZE_PASSAGES_H_
#define BITSOLVE_BITBOARD_MAZE_PASSAGES_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bitsolve/core/maze/maze.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::maze {

//   # # # # #    One column of wall is both the right side of a row and the
//   # s . . #    left side of the next.
//     . . e #
//   # # # # #
struct Passages {
  using Cell = uint32_t;

  explicit Passages(const Maze& maze);

  Cell At(size_t row, size_t column) const {
    return static_cast<Cell>(start + row * stride + column);
  }

  size_t rows;
  size_t columns;
  Cell stride;
  Cell start;
  Cell end;
  std::array<Cell, 4> steps;  // By kMoveLetters. Those that go back wrap round.
  std::vector<uint8_t> open;  // 0 or 1.
};

// Only the cells that a path may use, or few more. If there is no path, the
// start is a wall.
Passages UsefulPassages(const Maze& maze, Moves moves, Meter& meter);

// The first of the shortest paths with all four moves. A node is a cell.
std::optional<std::string> ShortestPath(const Maze& maze, Meter& meter);

}  // namespace bitsolve::maze

#endif  // BITSOLVE_BITBOARD_MAZE_PASSAGES_H_

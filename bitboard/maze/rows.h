// Paths that go only down and right, worked out a row at a time.
#ifndef BITSOLVE_BITBOARD_MAZE_ROWS_H_
#define BITSOLVE_BITBOARD_MAZE_ROWS_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bitsolve/core/big_int.h"
#include "bitsolve/core/maze/maze.h"
#include "bitsolve/core/memory_limit.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::maze {

// The cells from which such a path leads to the end.
class Reach {
 public:
  explicit Reach(const Maze& maze);

  bool Has(size_t row, size_t column) const {
    const size_t bit = columns_ - 1 - column;
    return (bits_[row * words_ + bit / 64] >> bit % 64 & 1) != 0;
  }

  // In lexicographic order.
  std::optional<std::string> FirstPath() const;

 private:
  size_t rows_;
  size_t columns_;
  size_t words_;  // In a row.
  // The last column is bit 0, so that a carry runs leftward. An empty row is
  // below the last.
  std::vector<uint64_t> bits_;
};

// A node is a cell. Nothing if that takes more than `memory` allows, or the
// meter gives up.
std::optional<BigInt> CountByRows(const Maze& maze, const MemoryLimit& memory,
                                  Meter& meter);

}  // namespace bitsolve::maze

#endif  // BITSOLVE_BITBOARD_MAZE_ROWS_H_

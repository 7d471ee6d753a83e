// What a Sudoku is: its shape, its grid of digits and its pencil marks.
#ifndef BITSOLVE_CORE_SUDOKU_GRID_H_
#define BITSOLVE_CORE_SUDOKU_GRID_H_

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "bitsolve/core/bits.h"

namespace bitsolve::sudoku {

inline constexpr std::array kSizes = {4, 6, 9, 16, 25};
inline constexpr size_t kMaxSize = 25;

// Bit d - 1 is the digit d.
using DigitSet = uint32_t;

// The geometry of one of kSizes. Cells are numbered row by row. A unit is a
// row, a column or a box, numbered in that order.
struct Shape {
  constexpr explicit Shape(int side)
      : size(static_cast<size_t>(side)),
        box_rows(side == 25   ? 5
                 : side == 16 ? 4
                 : side == 9  ? 3
                              : 2),
        box_columns(size / box_rows) {}

  constexpr size_t cells() const { return size * size; }
  constexpr size_t units() const { return 3 * size; }
  constexpr DigitSet digits() const { return LowBits(static_cast<int>(size)); }

  constexpr std::array<size_t, 3> UnitsOf(size_t cell) const {
    const size_t row = cell / size;
    const size_t column = cell % size;
    return {row, size + column,
            2 * size + row / box_rows * box_rows + column / box_columns};
  }

  // The `i`th cell of a unit.
  constexpr size_t CellOf(size_t unit, size_t i) const {
    const size_t number = unit % size;
    if (unit < size) return number * size + i;
    if (unit < 2 * size) return i * size + number;
    return (number / box_rows * box_rows + i / box_columns) * size +
           number % box_rows * box_columns + i % box_columns;
  }

  size_t size;
  size_t box_rows;
  size_t box_columns;
};

// A digit from 1 to the size in each cell, or 0 for a blank. A 9x9 grid
// allocates nothing.
class Grid {
 public:
  // Vector code may read and write this many bytes around the cells.
  static constexpr size_t kSlackBefore = 2;
  static constexpr size_t kSlackAfter = 15;

  // All blank. The library's calls refuse a size that is not one of kSizes.
  explicit Grid(int size = 9)
      : size_(size), bytes_(kSlackBefore + Cells(size) + kSlackAfter) {}

  int size() const { return size_; }
  Shape shape() const { return Shape(size_); }

  std::span<uint8_t> cells() {
    return {bytes_.data() + kSlackBefore, Cells(size_)};
  }
  std::span<const uint8_t> cells() const {
    return {bytes_.data() + kSlackBefore, Cells(size_)};
  }
  uint8_t& operator[](size_t cell) { return cells()[cell]; }
  uint8_t operator[](size_t cell) const { return cells()[cell]; }

  // Gives the grid this size, to be overwritten.
  void Reuse(int size) {
    if (size != size_) *this = Grid(size);
  }

  bool operator==(const Grid& other) const {
    return std::ranges::equal(cells(), other.cells());
  }

 private:
  static constexpr size_t Cells(int size) {
    const auto side = static_cast<size_t>(size);
    return side <= kMaxSize ? side * side : 0;
  }

  int size_;
  absl::InlinedVector<uint8_t, kSlackBefore + 81 + kSlackAfter> bytes_;
};

struct Puzzle {
  // The digits that the puzzle itself allows in a cell.
  DigitSet Allowed(size_t cell) const {
    const DigitSet marked =
        marks.empty() ? givens.shape().digits() : marks[cell];
    return givens[cell] == 0 ? marked
                             : marked & DigitSet{1} << (givens[cell] - 1);
  }

  Grid givens;
  std::vector<DigitSet> marks = {};  // Empty, or each cell's pencil marks.
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_GRID_H_

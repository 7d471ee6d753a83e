// The board as four lattices, named by the parity of row and column.
//
//         c0 c1 c2 c3
//     r0  EE eo EE eo      light squares: EE and OO
//     r1  oe OO oe OO      dark squares:  oe and eo
//     r2  EE eo EE eo
//     r3  oe OO oe OO
#ifndef BITSOLVE_BITBOARD_QUEENS_LATTICE_H_
#define BITSOLVE_BITBOARD_QUEENS_LATTICE_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "bitsolve/core/queens/size.h"

namespace bitsolve::queens {

// Rows or columns of one parity: bit i is line 2i, or line 2i + 1.
using LineSet = uint32_t;

inline constexpr size_t kMaxLines = kMaxCountSize / 2;  // Of one parity.

enum class Colour { kLight, kDark };

constexpr int EvenLines(int n) { return (n + 1) / 2; }
constexpr int OddLines(int n) { return n / 2; }

// One colour's squares, as the two diagonals that each lies on. A placement is
// the union of its squares, and two placements clash if they share a bit. One
// column to the right, both of a square's bits are one higher.
//
//     bit 63            DiagonalBits(n)                           0
//     | lane | unused   |  falling diagonals  |  rising diagonals |
class Diagonals {
 public:
  constexpr Diagonals(int n, Colour colour)
      : n_(n), dark_(colour == Colour::kDark ? 1 : 0) {}

  // The square in the given row and column of the lattice on even columns.
  constexpr uint64_t OnEvenColumn(int row, int column) const {
    return Square(2 * row + dark_, 2 * column);
  }

  // The square in the given row and column of the lattice on odd columns.
  constexpr uint64_t OnOddColumn(int row, int column) const {
    return Square(2 * row + 1 - dark_, 2 * column + 1);
  }

 private:
  constexpr uint64_t Square(int row, int column) const {
    const int rising = (row + column) / 2;
    const int falling = n_ - dark_ + (column - row + n_ - 1) / 2;
    return uint64_t{1} << rising | uint64_t{1} << falling;
  }

  int n_;
  int dark_;
};

// The squares of one colour that take no queen: for each row of the lattice on
// even columns, and of that on odd columns, a set of those columns.
struct Blocks {
  std::array<LineSet, kMaxLines> even_columns{};
  std::array<LineSet, kMaxLines> odd_columns{};
};

// A placement's lane stands for its set of even columns.
inline constexpr int kLaneShift = 59;
inline constexpr size_t kMaxLanes = size_t{1} << (64 - kLaneShift);

// How many low bits a placement of either colour can use.
constexpr int DiagonalBits(int n) { return 2 * n - 1 + n % 2; }

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_LATTICE_H_

// A 9x9 grid's candidates as bitsets, three rows to a word.
//
// A band is three rows of the grid and a stack is three columns. One word holds
// the cells of one band where one digit can still go. Its bit numbers are:
//
//            box 0      box 1      box 2    guard
//   row 0 |  0  1  2 |  3  4  5 |  6  7  8 |  9     a mini-row:    0  1  2
//   row 1 | 10 11 12 | 13 14 15 | 16 17 18 | 19     a mini-column: 0 10 20
//   row 2 | 20 21 22 | 23 24 25 | 26 27 28 | 29
//
// Guard bits are zero. They catch carries, so one addition serves three rows.
#ifndef BITSOLVE_BITBOARD_SUDOKU_BANDS_H_
#define BITSOLVE_BITBOARD_SUDOKU_BANDS_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku::bands {

inline constexpr size_t kDigits = 9;
inline constexpr size_t kBands = 3;

inline constexpr uint32_t kRow = 0b111'111'111;
inline constexpr uint32_t kColumn = 1 | 1 << 10 | 1 << 20;
inline constexpr uint32_t kAllCells = kRow * kColumn;
inline constexpr uint32_t kGuards = kColumn << 9;
inline constexpr uint32_t kMiniRowStarts = 0b001'001'001 * kColumn;

// A state is a word for each digit and band, then for each band the cells that
// are not known to have just one candidate.
inline constexpr size_t kUnsolved = kDigits;
inline constexpr size_t kWords = (kDigits + 1) * kBands;
using State = std::array<uint32_t, kWords>;

constexpr size_t Word(size_t digit, size_t band) {
  return digit * kBands + band;
}

constexpr size_t BandOf(size_t cell) { return cell / 27; }
constexpr uint32_t BitOf(size_t cell) {
  return uint32_t{1} << (cell % 27 / 9 * 10 + cell % 9);
}

// The slow way in, for pencil marks.
State StateOf(const Puzzle& puzzle);

// The unsolved cells that have the fewest candidates. Requires that there is
// one, and that each has three or more.
std::array<uint32_t, kBands> FewestCandidates(const State& state);

// Whether every row, column and box can give its cells different digits. This
// sees dead ends that guessing in a sparse grid would take very long to.
bool UnitsCanBeFilled(const State& state);

}  // namespace bitsolve::sudoku::bands

#endif  // BITSOLVE_BITBOARD_SUDOKU_BANDS_H_

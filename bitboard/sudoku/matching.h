// Finds units in which some cells have fewer candidates than they number.
#ifndef BITSOLVE_BITBOARD_SUDOKU_MATCHING_H_
#define BITSOLVE_BITBOARD_SUDOKU_MATCHING_H_

#include <span>

#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// Whether every row, column and box can give its cells different digits.
bool UnitsCanBeFilled(const Shape& shape, std::span<const DigitSet> candidates);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_BITBOARD_SUDOKU_MATCHING_H_

// Hands a hard puzzle to the SAT solver CaDiCaL.
#ifndef BITSOLVE_BITBOARD_SUDOKU_CLAUSES_H_
#define BITSOLVE_BITBOARD_SUDOKU_CLAUSES_H_

#include <cstdint>
#include <span>
#include <vector>

#include "bitsolve/core/meter.h"
#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// Adds to `solutions` others that fit the candidates, until there are `limit`.
// Returns whether it proved that there are no more. Requires that no solved
// cell's digit is a candidate of its peers.
bool FindMoreByLearning(const Shape& shape,
                        std::span<const DigitSet> candidates, uint64_t limit,
                        std::vector<Grid>& solutions, Meter& meter);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_BITBOARD_SUDOKU_CLAUSES_H_

// The engines for every size: the cell with the fewest candidates goes first.
#ifndef BITSOLVE_BITBOARD_SUDOKU_MRV_H_
#define BITSOLVE_BITBOARD_SUDOKU_MRV_H_

#include <memory>

#include "bitsolve/bitboard/sudoku/jobs.h"

namespace bitsolve::sudoku {

// With `learning`, a job that guessing does not finish soon goes to a SAT
// solver, unless it has many solutions.
std::unique_ptr<Engine> NewMrvEngine(int size, bool learning);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_BITBOARD_SUDOKU_MRV_H_

// The 9x9 engine that runs one search in each lane of a vector.
#ifndef BITSOLVE_BITBOARD_SUDOKU_LANES_H_
#define BITSOLVE_BITBOARD_SUDOKU_LANES_H_

#include <memory>

#include "bitsolve/bitboard/sudoku/jobs.h"
#include "bitsolve/core/isa.h"

namespace bitsolve::sudoku {

// Requires an `isa` that the CPU supports. The solutions and their order do not
// depend on it.
std::unique_ptr<Engine> NewLanesEngine(Isa isa);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_BITBOARD_SUDOKU_LANES_H_

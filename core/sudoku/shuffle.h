// Disguises a grid without changing its number of solutions.
#ifndef BITSOLVE_CORE_SUDOKU_SHUFFLE_H_
#define BITSOLVE_CORE_SUDOKU_SHUFFLE_H_

#include "bitsolve/core/random.h"
#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// Relabels the digits, and permutes the bands, the stacks, and the rows and
// columns within them.
Grid Shuffled(const Grid& grid, Random& random);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_SHUFFLE_H_

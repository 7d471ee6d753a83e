// Draws a grid for a person.
#ifndef BITSOLVE_CORE_SUDOKU_DRAWING_H_
#define BITSOLVE_CORE_SUDOKU_DRAWING_H_

#include <string>

#include "bitsolve/core/sudoku/grid.h"
#include "bitsolve/core/sudoku/symbols.h"

namespace bitsolve::sudoku {

// Both draw `grid`, and set off the cells that are filled in `givens`.

// With rules between the boxes. `bold` allows a terminal's escape codes.
std::string DrawText(const Grid& grid, const Grid& givens, Symbols symbols,
                     bool bold);

// Black on white, for printing.
std::string DrawSvg(const Grid& grid, const Grid& givens, Symbols symbols);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_DRAWING_H_

// The textbook searches for Sudoku: the references and the baselines.
#ifndef BITSOLVE_CORE_SUDOKU_TEXTBOOK_H_
#define BITSOLVE_CORE_SUDOKU_TEXTBOOK_H_

#include "absl/functional/function_ref.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// Takes a solution, and returns whether to look for more.
using Found = absl::FunctionRef<bool(const Grid& solution)>;

// Both fill the first empty cell with each digit in turn, so the solutions come
// in lexicographic order. A node is a digit placed.

// Scans the row, column and box for each digit.
void SearchNaive(const Puzzle& puzzle, Meter& meter, Found found);

// Keeps the digits of each row, column and box in a bitset.
void SearchWithBitsets(const Puzzle& puzzle, Meter& meter, Found found);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_TEXTBOOK_H_

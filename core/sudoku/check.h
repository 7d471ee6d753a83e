// Checks grids against the rules. It shares no code with any solver.
#ifndef BITSOLVE_CORE_SUDOKU_CHECK_H_
#define BITSOLVE_CORE_SUDOKU_CHECK_H_

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// InvalidArgument unless the size is one of kSizes, and the digits and marks
// fit it. All else here requires that.
absl::Status Validate(const Puzzle& puzzle);

// Names the first two cells that hold the same digit in a row, column or box.
std::optional<std::string> FindClash(const Grid& grid);

// The first reason why `solution` does not solve `puzzle`.
std::optional<std::string> FindFault(const Puzzle& puzzle,
                                     const Grid& solution);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_CHECK_H_

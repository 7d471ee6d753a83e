// The textbook search of a given board.
#ifndef BITSOLVE_CORE_QUEENS_SCANNING_H_
#define BITSOLVE_CORE_QUEENS_SCANNING_H_

#include "absl/functional/function_ref.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/queens/board.h"

namespace bitsolve::queens {

// Calls `found` on each solution in lexicographic order, until it returns false
// or the meter gives up. Scans the board to see whether a square is attacked.
void ScanForSolutions(const Board& board, Meter& meter,
                      absl::FunctionRef<bool(const Solution&)> found);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_SCANNING_H_

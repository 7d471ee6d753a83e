// The textbook searches for N-Queens: the references and the baselines.
#ifndef BITSOLVE_CORE_QUEENS_TEXTBOOK_H_
#define BITSOLVE_CORE_QUEENS_TEXTBOOK_H_

#include "bitsolve/core/meter.h"

namespace bitsolve::queens {

// Each adds the solutions of the n x n board to the meter, trying rows from the
// top and columns from the left. A node is a queen placed. They require
// 0 <= n <= kMaxCountSize.

// Scans the board to see whether a square is attacked.
void CountNaive(int n, Meter& meter);

// Keeps the taken columns and diagonals in three boolean arrays.
void CountWithSets(int n, Meter& meter);

// As CountWithSets, with its own stack in place of recursion.
void CountWithStack(int n, Meter& meter);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_TEXTBOOK_H_

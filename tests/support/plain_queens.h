// Whole solutions, as a reference for the colour split.
#ifndef BITSOLVE_TESTS_SUPPORT_PLAIN_QUEENS_H_
#define BITSOLVE_TESTS_SUPPORT_PLAIN_QUEENS_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "bitsolve/core/queens/half_boards.h"

namespace bitsolve::queens::plain {

// Calls `visit` with each solution, as the column of each row's queen.
void ForEachSolution(int n,
                     const std::function<void(const std::vector<int>&)>& visit);

// The lines that a solution's light queens take.
Lines LightLinesOf(const std::vector<int>& solution);

}  // namespace bitsolve::queens::plain

#endif  // BITSOLVE_TESTS_SUPPORT_PLAIN_QUEENS_H_

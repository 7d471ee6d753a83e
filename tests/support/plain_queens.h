// Plain scalar references for the colour split. They share no code with it.
#ifndef BITSOLVE_TESTS_SUPPORT_PLAIN_QUEENS_H_
#define BITSOLVE_TESTS_SUPPORT_PLAIN_QUEENS_H_

#include <cstdint>
#include <functional>
#include <vector>

namespace bitsolve::queens::plain {

// Calls `visit` with each solution, as the column of each row's queen.
void ForEachSolution(int n,
                     const std::function<void(const std::vector<int>&)>& visit);

// The lines that a solution's light queens take: bit i is line 2i or 2i + 1.
struct LightLines {
  uint32_t even_rows = 0;
  uint32_t odd_rows = 0;
  uint32_t even_columns = 0;
  uint32_t odd_columns = 0;
};

LightLines LightLinesOf(const std::vector<int>& solution);

// The placements on the light or the dark squares of these rows and even
// columns, counted by the set of odd columns that they take.
std::vector<uint64_t> CountHalfBoards(int n, bool light, uint32_t even_rows,
                                      uint32_t odd_rows, uint32_t even_columns);

}  // namespace bitsolve::queens::plain

#endif  // BITSOLVE_TESTS_SUPPORT_PLAIN_QUEENS_H_

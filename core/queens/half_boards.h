// Counts a part of the solutions from plain half boards, one placement at a
// time. It shares no search and no weights with the vector engine, so it can
// audit that.
#ifndef BITSOLVE_CORE_QUEENS_HALF_BOARDS_H_
#define BITSOLVE_CORE_QUEENS_HALF_BOARDS_H_

#include <cstdint>
#include <vector>

#include "bitsolve/core/count.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::queens {

// The lines that one colour's queens take: bit i is line 2i, or line 2i + 1.
struct Lines {
  uint32_t even_rows = 0;
  uint32_t odd_rows = 0;
  uint32_t even_columns = 0;
  uint32_t odd_columns = 0;
};

// The placements on the light or the dark squares of these rows and even
// columns, counted by the set of odd columns that they take.
std::vector<uint64_t> CountHalfBoards(int n, bool light, Lines lines,
                                      Meter& meter);

// The weight that docs/queens.md gives a solution whose light queens take these
// lines, where the even rows stand for their rank. `ranks` is by set of even
// lines.
uint64_t WeightOf(int n, Lines light, const std::vector<uint16_t>& ranks);

// The weights of all solutions with these light rows and even columns.
Count CountByHalfBoards(int n, Lines light, const std::vector<uint16_t>& ranks,
                        Meter& meter);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_HALF_BOARDS_H_

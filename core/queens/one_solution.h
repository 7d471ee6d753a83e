// One solution of an empty board of any size, in linear time.
#ifndef BITSOLVE_CORE_QUEENS_ONE_SOLUTION_H_
#define BITSOLVE_CORE_QUEENS_ONE_SOLUTION_H_

#include <cstddef>
#include <cstdint>
#include <optional>

#include "bitsolve/core/meter.h"
#include "bitsolve/core/queens/board.h"

namespace bitsolve::queens {

// By knight's moves. Only the sizes 2 and 3 have none.
std::optional<Solution> Construct(size_t n);

// By local search. Returns nothing also if the meter gave up. A node is a swap
// tried.
std::optional<Solution> RandomSolution(size_t n, uint64_t seed, Meter& meter);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_ONE_SOLUTION_H_

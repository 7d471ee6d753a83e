// Adds up a count's units on several threads.
#ifndef BITSOLVE_PARALLEL_UNIT_SUM_H_
#define BITSOLVE_PARALLEL_UNIT_SUM_H_

#include <cstdint>

#include "bitsolve/core/count.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/units.h"

namespace bitsolve {

struct UnitSum {
  Count solutions = 0;
  uint64_t nodes = 0;
  bool complete = false;  // If not, `solutions` is a lower bound.
  int threads = 0;
};

// Hands out the units on demand, until all are counted or the run stops.
UnitSum SumUnits(const Units& units, int threads, Run& run);

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_UNIT_SUM_H_

// Counts a graph's colourings, each connected part by the method that suits it.
#ifndef BITSOLVE_PARALLEL_COLOR_COUNTER_H_
#define BITSOLVE_PARALLEL_COLOR_COUNTER_H_

#include <cstdint>
#include <optional>

#include "bitsolve/core/big_int.h"
#include "bitsolve/core/color/graph.h"
#include "bitsolve/core/memory_limit.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::color {

struct CountSpec {
  uint32_t colors;
  std::optional<uint64_t> limit;  // Any count from this on will do.
  const MemoryLimit* memory;      // For the table. With none, it only searches.
  int threads;
};

struct Counted {
  std::optional<BigInt> count;  // Nothing if the run stopped.
  int threads = 1;
};

Counted CountColorings(const Neighbours& graph, const CountSpec& spec,
                       Run& run);

}  // namespace bitsolve::color

#endif  // BITSOLVE_PARALLEL_COLOR_COUNTER_H_

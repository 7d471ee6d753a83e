// How much memory a run may count on.
#ifndef BITSOLVE_PARALLEL_MEMORY_H_
#define BITSOLVE_PARALLEL_MEMORY_H_

#include <cstdint>

namespace bitsolve {

// Half of what the machine has, or of a lower limit on this process or its
// control group.
uint64_t DefaultMemoryBytes();

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_MEMORY_H_

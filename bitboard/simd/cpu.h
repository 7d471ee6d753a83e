// Which instruction sets this CPU can run.
#ifndef BITSOLVE_BITBOARD_SIMD_CPU_H_
#define BITSOLVE_BITBOARD_SIMD_CPU_H_

#include <vector>

#include "bitsolve/core/isa.h"

namespace bitsolve {

// The fastest comes first, and `kPortable` is always there.
std::vector<Isa> SupportedIsas();

}  // namespace bitsolve

#endif  // BITSOLVE_BITBOARD_SIMD_CPU_H_

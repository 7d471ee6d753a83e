// Picks the build of a kernel for an instruction set.
#ifndef BITSOLVE_BITBOARD_SIMD_DISPATCH_H_
#define BITSOLVE_BITBOARD_SIMD_DISPATCH_H_

#include <array>
#include <cstddef>

#include "bitsolve/core/isa.h"
#include "hwy/highway.h"

// The address of `function` as compiled for `isa`, which the CPU must support.
// Use it in the file that Highway compiles once for each target. Highway's own
// dispatch needs global state and a shared library that is slow to load.
#define BITSOLVE_DISPATCH(isa, function)                       \
  (std::array<decltype(&HWY_STATIC_DISPATCH(function)),        \
              ::bitsolve::kAllIsas.size()>{                    \
      HWY_CHOOSE_AVX3_DL(function), HWY_CHOOSE_AVX2(function), \
      &HWY_STATIC_DISPATCH(function)}[static_cast<size_t>(isa)])

#endif  // BITSOLVE_BITBOARD_SIMD_DISPATCH_H_

#include "bitsolve/bitboard/simd/cpu.h"

namespace bitsolve {

std::vector<Isa> SupportedIsas() {
#ifdef __x86_64__
  // A library call can come before the constructor that would do this.
  __builtin_cpu_init();
  if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma"))) {
    return {Isa::kPortable};
  }
  // Highway's target also allows AVX-VNNI, which Ice Lake and Zen 4 lack. No
  // kernel uses it, and a test keeps it so.
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512vbmi") &&
      __builtin_cpu_supports("avx512vbmi2") &&
      __builtin_cpu_supports("avx512bitalg") &&
      __builtin_cpu_supports("avx512vpopcntdq")) {
    return {Isa::kAvx512, Isa::kAvx2, Isa::kPortable};
  }
  return {Isa::kAvx2, Isa::kPortable};
#else
  return {Isa::kPortable};
#endif
}

}  // namespace bitsolve

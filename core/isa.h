// The instruction sets that kernels are built for.
#ifndef BITSOLVE_CORE_ISA_H_
#define BITSOLVE_CORE_ISA_H_

#include <array>
#include <cstddef>

#include "absl/strings/string_view.h"

namespace bitsolve {

// `kPortable` is SSE4 on x86-64 and NEON on Arm.
enum class Isa { kAvx512, kAvx2, kPortable };

// The fastest comes first.
inline constexpr std::array kAllIsas = {Isa::kAvx512, Isa::kAvx2,
                                        Isa::kPortable};

constexpr absl::string_view Name(Isa isa) {
  constexpr std::array<absl::string_view, kAllIsas.size()> kNames = {
      "avx512", "avx2", "portable"};
  return kNames[static_cast<size_t>(isa)];
}

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_ISA_H_

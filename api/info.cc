#include "bitsolve/api/info.h"

#include <algorithm>

#include "bitsolve/api/options.h"
#include "bitsolve/bitboard/simd/cpu.h"
#include "bitsolve/parallel/runner.h"

namespace bitsolve {

Info GetInfo() {
  return {BITSOLVE_VERSION, SupportedIsas(),
          std::min(DefaultThreads(), kMaxThreads)};
}

}  // namespace bitsolve

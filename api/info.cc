#include "bitsolve/api/info.h"

#include <algorithm>

#include "bitsolve/api/options.h"
#include "bitsolve/bitboard/simd/cpu.h"
#include "bitsolve/build_stamp.h"
#include "bitsolve/parallel/runner.h"

namespace bitsolve {

Info GetInfo() {
  return {BITSOLVE_VERSION,
          BITSOLVE_COMMIT,
          BITSOLVE_COMPILER,
          BITSOLVE_VERSION " " BITSOLVE_COMMIT " " BITSOLVE_COMPILER,
          SupportedIsas(),
          std::min(DefaultThreads(), kMaxThreads)};
}

}  // namespace bitsolve

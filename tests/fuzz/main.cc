// libFuzzer's entry. $BITSOLVE_FUZZ_TARGET names the target.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "bitsolve/tests/fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const char* const name = std::getenv("BITSOLVE_FUZZ_TARGET");
  static const bitsolve::FuzzTarget target =
      bitsolve::FuzzTargets().at(name != nullptr ? name : "");
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}

# The compiler's flags for the project's own targets.

set(bitsolve_baseline "")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Newer instructions are only for kernels, which are chosen at run time.
  set(bitsolve_baseline -march=x86-64-v2)
endif()
set(bitsolve_sanitizers "")
if(BITSOLVE_SANITIZE)
  set(bitsolve_sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
endif()

function(bitsolve_set_flags target)
  target_compile_options(${target} PRIVATE ${bitsolve_baseline} ${bitsolve_sanitizers})
  target_link_options(${target} PRIVATE ${bitsolve_sanitizers})
  if(BITSOLVE_SANITIZE)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS BITSOLVE_SANITIZE)
  endif()
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion)
    # g++ 12 sees faults that aren't there in std::string.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  elseif(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    # A project with no build type would get kernels that are not optimized.
    target_compile_options(${target} PRIVATE -O3 -DNDEBUG)
  endif()
  if(BITSOLVE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# bitsolve_precompile(TARGET [HEADER...]) for a target of many files, which would
# spend half their time on these. The linter reads each file without them.
function(bitsolve_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <atomic> <chrono> <cmath> <functional> <map> <memory>
    <optional> <span> <string> <vector>
    <absl/container/flat_hash_map.h> <absl/functional/function_ref.h>
    <absl/status/statusor.h> <absl/strings/str_cat.h> <absl/strings/str_format.h>
    <absl/strings/str_join.h> <absl/strings/str_split.h> ${ARGN})
endfunction()

# Highway's headers alone, for three targets: AVX3_DL, AVX2 and the baseline.
function(bitsolve_use_highway target)
  target_include_directories(${target} SYSTEM PRIVATE
    $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(${target} PRIVATE
    HWY_WANT_AVX3_DL
    "HWY_DISABLED_TARGETS=(HWY_AVX3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)"
    HWY_DISABLE_PCLMUL_AES  # Nehalem lacks them, and the baseline is then SSE4.
    HWY_DISABLE_F16C
    HWY_IS_DEBUG_BUILD=0)   # Its assertions are in its shared library.
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64")
    # Turns off Highway's dispatch, whose NEON would need the crypto extension.
    target_compile_definitions(${target} PRIVATE TOOLCHAIN_MISS_SYS_AUXV_H)
  endif()
endfunction()

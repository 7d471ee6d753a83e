# The compiler's flags for the project's own targets.

function(bitsolve_set_flags target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion)
  # g++ 12 sees faults that aren't there in std::string.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  if(BITSOLVE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Newer instructions are only for kernels, which are chosen at run time.
    target_compile_options(${target} PRIVATE -march=x86-64-v2)
  endif()
  if(BITSOLVE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -D_GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE ${sanitizers})
  endif()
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
endfunction()

find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cc)
list(FILTER test_sources EXCLUDE REGEX "/fuzz/main\\.cc$")
add_executable(bitsolve-tests ${test_sources})
target_link_libraries(bitsolve-tests PRIVATE bitsolve_cli bitsolve_bench GTest::gmock_main)
set_source_files_properties(support/process.cc PROPERTIES
  COMPILE_DEFINITIONS BITSOLVE_PROGRAM="${PROJECT_BINARY_DIR}/bitsolve")
add_dependencies(bitsolve-tests bitsolve_program bitsolve-bench bitsolve-manual)
if(TARGET bitsolve-mpi)
  add_dependencies(bitsolve-tests bitsolve-mpi)
endif()
target_compile_definitions(bitsolve-tests PRIVATE
  BITSOLVE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
  BITSOLVE_SOURCE="${PROJECT_SOURCE_DIR}")
bitsolve_set_flags(bitsolve-tests)
bitsolve_precompile(bitsolve-tests <filesystem> <gmock/gmock.h>)
# The tests spend their time in the library, and build sooner so.
target_compile_options(bitsolve-tests PRIVATE -O1)

# The limit is for hangs. No test asserts a time.
gtest_discover_tests(bitsolve-tests NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)

add_test(NAME Scripts.LayerCheck
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check_layers_test.sh)

add_executable(knights-tour ../examples/knights_tour.cc)
add_executable(first-steps ../examples/first_steps.cc)
foreach(example knights-tour first-steps)
  target_link_libraries(${example} PRIVATE bitsolve::bitsolve)
  bitsolve_set_flags(${example})
endforeach()
add_test(NAME Examples.KnightsTour COMMAND knights-tour)
set_tests_properties(Examples.KnightsTour PROPERTIES
  PASS_REGULAR_EXPRESSION "is the first of 304 tours")

# Only clang can link it, but any compiler can check it.
add_library(bitsolve_fuzz_main OBJECT fuzz/main.cc)
target_link_libraries(bitsolve_fuzz_main PRIVATE bitsolve)
bitsolve_set_flags(bitsolve_fuzz_main)
if(BITSOLVE_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Coverage is traced in the parsers alone, since it slows the searches.
  set(parsers ${library_sources} ${cli_sources})
  list(FILTER parsers INCLUDE REGEX "/core/|/ledger/|_check\\.cc$|_text\\.cc$|/values\\.cc$")
  list(FILTER parsers EXCLUDE REGEX "textbook|naive|scanning|half_boards|one_solution")
  set_source_files_properties(${parsers} DIRECTORY ${PROJECT_SOURCE_DIR}
    PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
  add_executable(bitsolve-fuzz fuzz/targets.cc)
  target_link_libraries(bitsolve-fuzz PRIVATE bitsolve_fuzz_main bitsolve_cli)
  target_link_options(bitsolve-fuzz PRIVATE -fsanitize=fuzzer)
  bitsolve_set_flags(bitsolve-fuzz)
endif()

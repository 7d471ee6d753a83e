find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cc)
add_executable(bitsolve-tests ${test_sources})
target_link_libraries(bitsolve-tests PRIVATE bitsolve_cli GTest::gmock_main)
set_source_files_properties(support/process.cc PROPERTIES
  COMPILE_DEFINITIONS BITSOLVE_PROGRAM="${PROJECT_BINARY_DIR}/bitsolve")
add_dependencies(bitsolve-tests bitsolve_program)
if(TARGET bitsolve-mpi)
  add_dependencies(bitsolve-tests bitsolve-mpi)
endif()
target_compile_definitions(bitsolve-tests PRIVATE
  BITSOLVE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
bitsolve_set_flags(bitsolve-tests)

# The limit is for hangs. No test asserts a time.
gtest_discover_tests(bitsolve-tests NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)

add_test(NAME Scripts.LayerCheck
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check_layers_test.sh)

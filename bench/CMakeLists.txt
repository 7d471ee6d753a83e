find_package(benchmark REQUIRED)

file(GLOB bench_sources CONFIGURE_DEPENDS *.cc)
add_executable(bitsolve-bench ${bench_sources})
target_link_libraries(bitsolve-bench PRIVATE bitsolve benchmark::benchmark_main)
bitsolve_set_flags(bitsolve-bench)

# Once each on the small boards, to see that they work.
add_test(NAME Bench.Runs
         COMMAND bitsolve-bench --benchmark_min_time=0 "--benchmark_filter=/n:(8|12)/")
set_tests_properties(Bench.Runs PROPERTIES
  PASS_REGULAR_EXPRESSION "queens/split" FAIL_REGULAR_EXPRESSION "ERROR")

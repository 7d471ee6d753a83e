# All of the suite but main(), so that tests can reach it.
file(GLOB_RECURSE bench_sources CONFIGURE_DEPENDS *.cc)
list(FILTER bench_sources EXCLUDE REGEX "/main\\.cc$")
add_library(bitsolve_bench STATIC ${bench_sources})
target_link_libraries(bitsolve_bench PUBLIC bitsolve absl::str_format
  PRIVATE benchmark::benchmark nlohmann_json::nlohmann_json)
bitsolve_set_flags(bitsolve_bench)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(JOIN " " flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}
       ${bitsolve_baseline} ${bitsolve_sanitizers})
set_source_files_properties(record.cc PROPERTIES
  COMPILE_DEFINITIONS "BITSOLVE_FLAGS=\"${flags}\"")

add_executable(bitsolve-bench main.cc)
target_link_libraries(bitsolve-bench PRIVATE bitsolve_bench CLI11::CLI11)
add_dependencies(bitsolve-bench bitsolve_program)
bitsolve_set_flags(bitsolve-bench)

# Optimizing the rest would take minutes, and none of it is timed.
list(FILTER bench_sources EXCLUDE REGEX "/template\\.cc$")
set_source_files_properties(main.cc ${bench_sources} PROPERTIES COMPILE_OPTIONS -O1)

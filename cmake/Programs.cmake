# The programs. Those that need MPI or Google Benchmark are left out without it.

find_package(CLI11 REQUIRED)

# All of the command line but main(), so that tests can reach it.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cc)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cc$")
add_library(bitsolve_cli STATIC ${cli_sources})
target_link_libraries(bitsolve_cli PUBLIC bitsolve
  PRIVATE absl::str_format CLI11::CLI11 Threads::Threads)
bitsolve_set_flags(bitsolve_cli)
bitsolve_precompile(bitsolve_cli)

add_executable(bitsolve_program cli/main.cc)
set_target_properties(bitsolve_program PROPERTIES OUTPUT_NAME bitsolve)
target_link_libraries(bitsolve_program PRIVATE bitsolve_cli)
bitsolve_set_flags(bitsolve_program)
if(NOT BITSOLVE_SANITIZE)
  # Loading these would take longer than a small count.
  target_link_options(bitsolve_program PRIVATE -static-libstdc++ -static-libgcc)
endif()
set(programs bitsolve_program)

# The same with no shared library at all. OpenMP's target names one, so this
# links our archives as files.
if(bitsolve_all_static AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT BITSOLVE_SANITIZE)
  add_executable(bitsolve_static cli/main.cc)
  set_target_properties(bitsolve_static PROPERTIES OUTPUT_NAME bitsolve
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/static)
  target_compile_features(bitsolve_static PRIVATE cxx_std_20)
  target_include_directories(bitsolve_static PRIVATE ${PROJECT_BINARY_DIR}/include)
  target_link_libraries(bitsolve_static PRIVATE $<TARGET_FILE:bitsolve_cli>
    $<TARGET_FILE:bitsolve> ${public_libraries} ${private_libraries})
  target_link_options(bitsolve_static PRIVATE -static ${OpenMP_CXX_FLAGS})
  add_dependencies(bitsolve_static bitsolve_cli)
  bitsolve_set_flags(bitsolve_static)
endif()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(bitsolve-manual cli/manual/main.cc cli/manual/completion.cc cli/manual/pages.cc)
target_link_libraries(bitsolve-manual PRIVATE bitsolve_cli absl::str_format)
bitsolve_set_flags(bitsolve-manual)

set(MPI_CXX_SKIP_MPICXX ON)  # Its C interface is all that is used.
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_executable(bitsolve-mpi cli/mpi/main.cc parallel/mpi/mpi_cluster.cc)
  target_link_libraries(bitsolve-mpi PRIVATE bitsolve_cli absl::cleanup MPI::MPI_CXX)
  bitsolve_set_flags(bitsolve-mpi)
  list(APPEND programs bitsolve-mpi)
endif()

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_subdirectory(bench)
  list(APPEND programs bitsolve-bench)
endif()

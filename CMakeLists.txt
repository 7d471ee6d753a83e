cmake_minimum_required(VERSION 3.25)
project(bitsolve VERSION 0.1.0 LANGUAGES CXX)

option(BITSOLVE_TESTS "Build the tests and benchmarks" OFF)
option(BITSOLVE_WERROR "Treat the compiler's warnings as errors" OFF)
option(BITSOLVE_SANITIZE "Build with ASan and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Dependencies.cmake)
include(cmake/Flags.cmake)

# Includes read "bitsolve/core/..." here, as they do once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/bitsolve)
foreach(layer core bitboard parallel api cli tests)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${layer}
       ${PROJECT_BINARY_DIR}/include/bitsolve/${layer} SYMBOLIC)
endforeach()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
     core/*.cc bitboard/*.cc parallel/*.cc api/*.cc)
list(FILTER library_sources EXCLUDE REGEX "/parallel/mpi/[^/]*$")
add_library(bitsolve STATIC ${library_sources})
add_library(bitsolve::bitsolve ALIAS bitsolve)
target_compile_features(bitsolve PUBLIC cxx_std_20)
target_include_directories(bitsolve PUBLIC ${PROJECT_BINARY_DIR}/include)
target_link_libraries(bitsolve
  PUBLIC absl::flat_hash_map absl::inlined_vector absl::int128
         absl::function_ref absl::status absl::statusor absl::strings
  PRIVATE absl::cleanup absl::str_format OpenMP::OpenMP_CXX
          ${CADICAL_LIBRARY} ${GMP_LIBRARY} ${NETTLE_LIBRARY} ${UTF8PROC_LIBRARY}
          absl::time nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(api/info.cc PROPERTIES COMPILE_DEFINITIONS
  "BITSOLVE_VERSION=\"${PROJECT_VERSION}\";BITSOLVE_COMPILER=\"${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION}\"")
set(build_stamp ${PROJECT_BINARY_DIR}/include/bitsolve/build_stamp.h)
add_custom_target(bitsolve_stamp BYPRODUCTS ${build_stamp}
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${build_stamp}
          -P ${PROJECT_SOURCE_DIR}/cmake/BuildStamp.cmake)
add_dependencies(bitsolve bitsolve_stamp)
bitsolve_set_flags(bitsolve)
bitsolve_use_highway(bitsolve)

# All of the command line but main(), so that tests can reach it.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cc)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cc$")
add_library(bitsolve_cli STATIC ${cli_sources})
target_link_libraries(bitsolve_cli PUBLIC bitsolve
  PRIVATE absl::str_format CLI11::CLI11 Threads::Threads)
bitsolve_set_flags(bitsolve_cli)

add_executable(bitsolve_program cli/main.cc)
set_target_properties(bitsolve_program PROPERTIES OUTPUT_NAME bitsolve)
target_link_libraries(bitsolve_program PRIVATE bitsolve_cli)
bitsolve_set_flags(bitsolve_program)
if(NOT BITSOLVE_SANITIZE)
  # Loading these would take longer than a small count.
  target_link_options(bitsolve_program PRIVATE -static-libstdc++ -static-libgcc)
endif()

set(MPI_CXX_SKIP_MPICXX ON)  # Its C interface is all that is used.
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_executable(bitsolve-mpi cli/mpi/main.cc parallel/mpi/mpi_cluster.cc)
  target_link_libraries(bitsolve-mpi PRIVATE bitsolve_cli absl::cleanup MPI::MPI_CXX)
  bitsolve_set_flags(bitsolve-mpi)
endif()

if(BITSOLVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_executable(knights-tour examples/knights_tour.cc)
  target_link_libraries(knights-tour PRIVATE bitsolve::bitsolve)
  bitsolve_set_flags(knights-tour)
  add_test(NAME Examples.KnightsTour COMMAND knights-tour)
  set_tests_properties(Examples.KnightsTour PROPERTIES
    PASS_REGULAR_EXPRESSION "is the first of 304 tours")
endif()

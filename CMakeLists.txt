cmake_minimum_required(VERSION 3.25)
project(bitsolve VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solves backtracking puzzles, fast")

option(BITSOLVE_PROGRAMS "Build the programs, and what is installed" ${PROJECT_IS_TOP_LEVEL})
option(BITSOLVE_TESTS "Build the tests" OFF)
option(BITSOLVE_WERROR "Treat the compiler's warnings as errors" OFF)
option(BITSOLVE_SANITIZE "Build with ASan and UBSan; with clang, the fuzzer too" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/Dependencies.cmake)
include(cmake/Flags.cmake)

# Includes read "bitsolve/core/..." here, as they do once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/bitsolve)
foreach(layer core bitboard parallel api cli bench tests)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${layer}
       ${PROJECT_BINARY_DIR}/include/bitsolve/${layer} SYMBOLIC)
endforeach()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
     core/*.cc bitboard/*.cc parallel/*.cc api/*.cc)
list(FILTER library_sources EXCLUDE REGEX "/parallel/mpi/[^/]*$")
add_library(bitsolve STATIC ${library_sources})
add_library(bitsolve::bitsolve ALIAS bitsolve)
target_compile_features(bitsolve PUBLIC cxx_std_20)
target_include_directories(bitsolve PUBLIC
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_include_directories(bitsolve SYSTEM PRIVATE
  $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>)
set(public_libraries absl::flat_hash_map absl::function_ref absl::inlined_vector
    absl::int128 absl::status absl::statusor absl::strings)
set(private_libraries absl::cleanup absl::flat_hash_set absl::str_format absl::time
    bitsolve::cadical bitsolve::gmp bitsolve::nettle bitsolve::utf8proc Threads::Threads)
target_link_libraries(bitsolve
  PUBLIC ${public_libraries} PRIVATE ${private_libraries} OpenMP::OpenMP_CXX)
set_source_files_properties(api/info.cc PROPERTIES COMPILE_DEFINITIONS
  "BITSOLVE_VERSION=\"${PROJECT_VERSION}\";BITSOLVE_COMPILER=\"${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION}\"")
set(build_stamp ${PROJECT_BINARY_DIR}/include/bitsolve/build_stamp.h)
add_custom_target(bitsolve_stamp BYPRODUCTS ${build_stamp}
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${build_stamp}
          -P ${PROJECT_SOURCE_DIR}/cmake/BuildStamp.cmake)
add_dependencies(bitsolve bitsolve_stamp)
bitsolve_set_flags(bitsolve)
bitsolve_precompile(bitsolve)
bitsolve_use_highway(bitsolve)

if(BITSOLVE_PROGRAMS)
  include(cmake/Programs.cmake)
  include(cmake/Install.cmake)
  include(cmake/Packages.cmake)
endif()

if(BITSOLVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

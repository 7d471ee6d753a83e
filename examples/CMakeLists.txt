# A project of your own that uses bitsolve.
cmake_minimum_required(VERSION 3.25)
project(examples LANGUAGES CXX)

set(BITSOLVE_GIT_URL "" CACHE STRING "Where to fetch bitsolve, if it is not installed")
if(BITSOLVE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(bitsolve GIT_REPOSITORY ${BITSOLVE_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(bitsolve)
else()
  find_package(bitsolve 0.1 REQUIRED)
endif()

add_executable(first-steps first_steps.cc)
target_link_libraries(first-steps PRIVATE bitsolve::bitsolve)

add_executable(knights-tour knights_tour.cc)
target_link_libraries(knights-tour PRIVATE bitsolve::bitsolve)

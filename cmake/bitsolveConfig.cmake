# What find_package(bitsolve) reads. It gives the target bitsolve::bitsolve.

include(CMakeFindDependencyMacro)
find_dependency(absl)
find_dependency(OpenMP COMPONENTS CXX)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/bitsolveTargets.cmake)

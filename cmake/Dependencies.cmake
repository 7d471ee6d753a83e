# Finds the system's libraries. scripts/lib/packages.sh names their packages.

find_package(absl REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Threads REQUIRED)

# Shared libraries take longer to load than a small job, so our programs prefer
# static ones. A project that includes this one keeps its own way.
set(bitsolve_prefers_static ${PROJECT_IS_TOP_LEVEL})
set(bitsolve_all_static ${bitsolve_prefers_static})
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
if(NOT bitsolve_prefers_static)
  return()
endif()

# Abseil's targets are pointed at the archives that Debian ships beside them.
get_directory_property(imported_targets IMPORTED_TARGETS)
list(FILTER imported_targets INCLUDE REGEX "^absl::")
foreach(target IN LISTS imported_targets)
  get_target_property(configurations ${target} IMPORTED_CONFIGURATIONS)
  foreach(configuration IN LISTS configurations)
    get_target_property(shared ${target} IMPORTED_LOCATION_${configuration})
    string(REGEX REPLACE "\\.so[.0-9]*$" ".a" static "${shared}")
    if(EXISTS "${static}")
      set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION_${configuration} "${static}")
    elseif(shared)
      set(bitsolve_all_static OFF)
    endif()
  endforeach()
endforeach()

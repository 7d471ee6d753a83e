# Read by cpack for each kind of package: picks the component that goes into it.

list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
set(component main)
if(CPACK_GENERATOR STREQUAL "TGZ")
  set(component static)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} bitsolve ${component} /)

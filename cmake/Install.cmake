# What `cmake --install` copies. The component "static" is only for the tarball.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
install(TARGETS ${programs})
install(TARGETS bitsolve EXPORT bitsolveTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# The headers of api/, and all that they include.
file(GLOB unread CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} api/*.h)
set(headers "")
while(unread)
  list(POP_FRONT unread header)
  if(header IN_LIST headers)
    continue()
  endif()
  list(APPEND headers ${header})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bitsolve/${folder})
  file(STRINGS ${header} included REGEX "^#include \"bitsolve/")
  list(TRANSFORM included REPLACE "^#include \"bitsolve/([^\"]*)\".*" "\\1")
  list(APPEND unread ${included})
endwhile()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bitsolve)
write_basic_package_version_file(bitsolveConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT bitsolveTargets NAMESPACE bitsolve:: DESTINATION ${package_folder})
install(FILES cmake/bitsolveConfig.cmake cmake/Libraries.cmake
              ${PROJECT_BINARY_DIR}/bitsolveConfigVersion.cmake
        DESTINATION ${package_folder})

# install_for_both(ARGUMENT...) also puts the files in the tarball.
function(install_for_both)
  install(${ARGN})
  install(${ARGN} COMPONENT static EXCLUDE_FROM_ALL)
endfunction()

install_for_both(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install_for_both(DIRECTORY docs results TYPE DOC)
if(TARGET bitsolve_static)
  install(TARGETS bitsolve_static RUNTIME COMPONENT static EXCLUDE_FROM_ALL)
endif()

# add_manual(KIND FILE FOLDER) makes FILE from the command table.
function(add_manual kind file folder)
  set(path ${PROJECT_BINARY_DIR}/manual/${file})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
  add_custom_command(OUTPUT ${path} COMMAND bitsolve-manual ${kind} > ${path}
                     DEPENDS bitsolve-manual)
  add_custom_target(bitsolve_manual_${kind} ALL DEPENDS ${path})
  install_for_both(FILES ${path} DESTINATION ${folder})
endfunction()

if(TARGET bitsolve-manual)
  add_manual(man bitsolve.1 ${CMAKE_INSTALL_MANDIR}/man1)
  add_manual(bash bitsolve ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  add_manual(zsh _bitsolve ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()

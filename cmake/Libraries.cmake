# Makes targets for the libraries that have no CMake package. The installed
# package uses this file too.

foreach(library cadical gmp nettle utf8proc)
  if(TARGET bitsolve::${library})
    continue()
  endif()
  set(names ${library})
  if(bitsolve_prefers_static)
    list(PREPEND names lib${library}.a)
  endif()
  find_library(BITSOLVE_${library}_LIBRARY NAMES ${names} REQUIRED)
  add_library(bitsolve::${library} UNKNOWN IMPORTED)
  set_target_properties(bitsolve::${library} PROPERTIES
    IMPORTED_LOCATION ${BITSOLVE_${library}_LIBRARY})
  if(NOT BITSOLVE_${library}_LIBRARY MATCHES "\\.a$")
    set(bitsolve_all_static OFF)
  endif()
endforeach()

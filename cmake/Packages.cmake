# What `cpack` builds: a .deb, and a tarball with the static program.

set(CPACK_GENERATOR DEB)
if(TARGET bitsolve_static)
  list(APPEND CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_CONTACT "The bitsolve developers")
set(CPACK_PACKAGE_DESCRIPTION
    "N-Queens, Sudoku, Boggle and other classics, as a program and a C++ library.")
set(CPACK_PACKAGE_FILE_NAME bitsolve-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageContents.cmake)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "wamerican | wordlist, libabsl-dev, libcadical-dev, libgmp-dev, libutf8proc-dev, nettle-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnuplot-nox | gnuplot, hyperfine")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmpi-bin")

include(CPack)

# Run as a script on every build: writes the commit that is being built to OUTPUT,
# and leaves that file alone if it is the same.

execute_process(COMMAND git -C ${SOURCE} describe --always --dirty
                OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT commit OR NOT EXISTS ${SOURCE}/.git)
  set(commit "no-commit")
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "#define BITSOLVE_COMMIT \"${commit}\"\n")

// Runs the built program as a user's shell would.
#ifndef BITSOLVE_TESTS_SUPPORT_PROCESS_H_
#define BITSOLVE_TESTS_SUPPORT_PROCESS_H_

#include <string>

namespace bitsolve {

struct Outcome {
  int exit_code = -1;
  std::string out;
  std::string err;
};

// Runs a bash script in an empty folder, in which $BITSOLVE is the program's
// path and `bitsolve` runs it. A pipeline fails if any part does.
Outcome Shell(const std::string& script);

}  // namespace bitsolve

#endif  // BITSOLVE_TESTS_SUPPORT_PROCESS_H_

// Why the program ends, as its exit code.
#ifndef BITSOLVE_CLI_EXIT_H_
#define BITSOLVE_CLI_EXIT_H_

namespace bitsolve::cli {

enum class Exit {
  kAnswered = 0,
  kError = 2,
  kTimeout = 3,
  // As a shell reports these signals.
  kInterrupted = 130,
  kPipeClosed = 141,
  kTerminated = 143,
};

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_EXIT_H_

// Why the program ends, as its exit code.
#ifndef BITSOLVE_CLI_EXIT_H_
#define BITSOLVE_CLI_EXIT_H_

#include "absl/status/statusor.h"

namespace bitsolve::cli {

enum class Exit {
  kAnswered = 0,
  kNoAnswer = 1,  // A puzzle had no solution, or a check failed.
  kError = 2,
  kUnfinished = 3,  // At the timeout, or with parts of a count missing.
  // As a shell reports these signals.
  kInterrupted = 130,
  kPipeClosed = 141,
  kTerminated = 143,
};

// For a command whose only outcomes are an answer and an error.
inline absl::StatusOr<Exit> Answered(const absl::Status& status) {
  if (!status.ok()) return status;
  return Exit::kAnswered;
}

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_EXIT_H_

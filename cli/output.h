// Writes answers to standard output, and all else to standard error.
#ifndef BITSOLVE_CLI_OUTPUT_H_
#define BITSOLVE_CLI_OUTPUT_H_

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace bitsolve::cli {

// Writes all of `text` at once. If the reader has gone, the error is Aborted.
absl::Status WriteAnswer(absl::string_view text);

// Writes to standard error, where a failure has nobody to be told to.
void WriteAside(absl::string_view text);

// Writes "bitsolve: MESSAGE" aside, as one line whatever a user put in it.
void WriteMessage(absl::string_view message);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_OUTPUT_H_

// Matches a command line against the command table.
#ifndef BITSOLVE_CLI_PARSE_H_
#define BITSOLVE_CLI_PARSE_H_

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "bitsolve/cli/command.h"
#include "bitsolve/cli/settings.h"

namespace bitsolve::cli {

struct Invocation {
  const Command* command =
      nullptr;  // If null, `help` is all that was asked for.
  Settings settings;
  std::string help;
};

// `arguments` starts with the program's name. The result points into `program`.
absl::StatusOr<Invocation> Parse(const Command& program,
                                 std::span<char*> arguments);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_PARSE_H_

// Parses the command line, runs the command, and picks the exit code.
#ifndef BITSOLVE_CLI_PROGRAM_H_
#define BITSOLVE_CLI_PROGRAM_H_

#include <span>

#include "bitsolve/cli/command.h"
#include "bitsolve/cli/exit.h"

namespace bitsolve::cli {

// In a `cluster`, only the leader speaks, but for a process's own failure.
Exit RunProgram(const Command& program, std::span<char*> arguments,
                Cluster* cluster = nullptr);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_PROGRAM_H_

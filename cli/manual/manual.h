// The texts that are made from the command table.
#ifndef BITSOLVE_CLI_MANUAL_MANUAL_H_
#define BITSOLVE_CLI_MANUAL_MANUAL_H_

#include <string>
#include <vector>

#include "bitsolve/cli/command.h"

namespace bitsolve::cli {

// A command that runs, with the words that lead to it.
struct Leaf {
  std::string path;  // As "queens count".
  const Command* command;
};

std::vector<Leaf> LeavesOf(const Command& program);

std::string ManPage(const Command& program);

// The table in docs/cli.md.
std::string CommandTable(const Command& program);

std::string BashCompletion(const Command& program);
std::string ZshCompletion(const Command& program);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_MANUAL_MANUAL_H_

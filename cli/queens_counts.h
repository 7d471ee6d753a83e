// What the queens commands that print a count share.
#ifndef BITSOLVE_CLI_QUEENS_COUNTS_H_
#define BITSOLVE_CLI_QUEENS_COUNTS_H_

#include <string>

#include "bitsolve/cli/command.h"

namespace bitsolve::cli {

extern const Flag kUniqueFlag;

std::string CountLine(int n, const CountResult& result, bool in_range,
                      bool json);

// The total or, with --unique, the classes that it makes.
absl::StatusOr<CountResult> UniqueIfAsked(int n, const CountResult& total,
                                          const Settings& settings,
                                          Monitor& monitor);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_QUEENS_COUNTS_H_

// The queens commands that take or give whole boards.
#ifndef BITSOLVE_CLI_QUEENS_BOARDS_H_
#define BITSOLVE_CLI_QUEENS_BOARDS_H_

#include "bitsolve/cli/command.h"

namespace bitsolve::cli {

extern const Flag kBoardFlag;

// Stands for an N that was left out.
inline constexpr absl::string_view kNoSize = "(none)";

// That there is either N or --board, and nothing that a given board rules out.
absl::Status CheckSizeOrBoard(const Settings& settings);

absl::StatusOr<Exit> RunBoardCount(const Settings& settings, Monitor& monitor);

Command QueensCheckCommand();
Command QueensListCommand();
Command QueensSolveCommand();

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_QUEENS_BOARDS_H_

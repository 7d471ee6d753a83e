// The command table, from which parsing and --help are made.
#ifndef BITSOLVE_CLI_COMMAND_H_
#define BITSOLVE_CLI_COMMAND_H_

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/api/options.h"
#include "bitsolve/cli/flags.h"
#include "bitsolve/cli/monitor.h"
#include "bitsolve/cli/settings.h"

namespace bitsolve::cli {

struct Operand {
  absl::string_view name;
  absl::string_view help;
  absl::string_view if_missing = {};  // Empty if it is required.
  bool many = false;                  // The last may take all that are left.
};

struct Example {
  absl::string_view arguments;
  absl::string_view meaning;
};

// Either a group of verbs, such as a puzzle, or something to run.
struct Command {
  absl::string_view name;
  absl::string_view summary;
  std::vector<Command> verbs = {};
  std::vector<Operand> operands = {};
  std::vector<const Flag*> flags = {};
  std::vector<Format> formats = {Format::kPlain, Format::kJson};
  std::vector<EngineInfo> engines = {};
  std::vector<Example> examples = {};
  absl::StatusOr<Exit> (*run)(const Settings& settings,
                              Monitor& monitor) = nullptr;
};

// With commas between them.
std::string FormatNames(const Command& command);
std::string EngineNames(std::span<const EngineInfo> engines);

// All of `bitsolve`.
Command ProgramCommand();

Command BoggleCommand();
Command ColorCommand();
Command GoldCommand();
Command InfoCommand();
Command MazeCommand();
Command ParensCommand();
Command PermuteCommand();
Command PhoneCommand();
Command QueensCommand();
Command SubsetsCommand();
Command SudokuCommand();
Command WordSearchCommand();

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_COMMAND_H_

#include "bitsolve/cli/command.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace bitsolve::cli {

std::string FormatNames(const Command& command) {
  return absl::StrJoin(command.formats, ", ",
                       [](std::string* out, Format format) {
                         absl::StrAppend(out, Name(format));
                       });
}

std::string EngineNames(std::span<const EngineInfo> engines) {
  return absl::StrJoin(engines, ", ", [](std::string* out, EngineInfo engine) {
    absl::StrAppend(out, engine.name);
  });
}

Command ProgramCommand() {
  return {.name = "bitsolve",
          .summary = "Solves backtracking puzzles, fast",
          .verbs = {QueensCommand(), SudokuCommand(), BoggleCommand(),
                    WordSearchCommand(), MazeCommand(), GoldCommand(),
                    SubsetsCommand(), ParensCommand(), PhoneCommand(),
                    PermuteCommand(), ColorCommand(), InfoCommand()}};
}

}  // namespace bitsolve::cli

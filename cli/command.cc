#include "bitsolve/cli/command.h"

namespace bitsolve::cli {

Command ProgramCommand() {
  return {.name = "bitsolve",
          .summary = "Solves backtracking puzzles, fast",
          .verbs = {QueensCommand(), SudokuCommand(), BoggleCommand(),
                    WordSearchCommand(), MazeCommand(), GoldCommand(),
                    SubsetsCommand(), ParensCommand(), PhoneCommand(),
                    PermuteCommand(), ColorCommand(), InfoCommand()}};
}

}  // namespace bitsolve::cli

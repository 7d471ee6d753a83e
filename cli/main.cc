// The program `bitsolve`.
#include "bitsolve/cli/program.h"

int main(int argc, char** argv) {
  namespace cli = bitsolve::cli;
  const cli::Command program = {
      .name = "bitsolve",
      .summary = "Solves backtracking puzzles, fast",
      .verbs = {
          cli::QueensCommand(), cli::SudokuCommand(), cli::BoggleCommand(),
          cli::WordSearchCommand(), cli::MazeCommand(), cli::GoldCommand(),
          cli::SubsetsCommand(), cli::ParensCommand(), cli::PhoneCommand(),
          cli::PermuteCommand(), cli::ColorCommand(), cli::InfoCommand()}};
  return static_cast<int>(
      cli::RunProgram(program, {argv, static_cast<size_t>(argc)}));
}

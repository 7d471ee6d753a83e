// The program `bitsolve`.
#include "bitsolve/cli/program.h"

int main(int argc, char** argv) {
  namespace cli = bitsolve::cli;
  return static_cast<int>(cli::RunProgram(cli::ProgramCommand(),
                                          {argv, static_cast<size_t>(argc)}));
}

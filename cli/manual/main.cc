// The program `bitsolve-manual`, which the build runs and does not install.
#include <iostream>
#include <map>

#include "bitsolve/cli/manual/manual.h"

int main(int argc, char** argv) {
  namespace cli = bitsolve::cli;
  const std::map<std::string, std::string (*)(const cli::Command&)> kinds = {
      {"man", cli::ManPage},
      {"table", cli::CommandTable},
      {"bash", cli::BashCompletion},
      {"zsh", cli::ZshCompletion}};
  const auto kind = kinds.find(argc == 2 ? argv[1] : "");
  if (kind == kinds.end()) {
    std::cerr << "usage: bitsolve-manual man|table|bash|zsh\n";
    return 2;
  }
  return std::cout << kind->second(cli::ProgramCommand()) << std::flush ? 0 : 2;
}

// The program: parses the command line, runs the command, picks the exit code.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <span>

#include "bitsolve/cli/command.h"
#include "bitsolve/cli/exit.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/parse.h"

namespace bitsolve::cli {
namespace {

Exit Conclude(const absl::Status& status) {
  if (status.ok()) return Exit::kAnswered;
  if (absl::IsAborted(status)) return Exit::kPipeClosed;
  WriteMessage(status.message());
  return Exit::kError;
}

Exit Main(std::span<char*> arguments) {
  // A closed pipe is then a failed write, and ends the run in the usual way.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  // Otherwise the next file opened would take its place.
  if (fcntl(STDOUT_FILENO, F_GETFD) < 0) {
    return Conclude(absl::DataLossError("standard output is not open"));
  }
  const Command program = {
      .name = "bitsolve",
      .summary = "Solves backtracking puzzles, fast",
      .verbs = {QueensCommand(), SudokuCommand(), BoggleCommand(),
                WordSearchCommand(), InfoCommand()}};
  const absl::StatusOr<Invocation> invocation = Parse(program, arguments);
  if (!invocation.ok()) return Conclude(invocation.status());
  if (invocation->command == nullptr)
    return Conclude(WriteAnswer(invocation->help));

  const auto monitor = Monitor::Start(invocation->settings);
  if (!monitor.ok()) return Conclude(monitor.status());
  const auto exit = invocation->command->run(invocation->settings, **monitor);
  if (exit.ok()) return *exit;
  return absl::IsCancelled(exit.status()) ? (*monitor)->ExplainStop()
                                          : Conclude(exit.status());
}

}  // namespace
}  // namespace bitsolve::cli

int main(int argc, char** argv) {
  return static_cast<int>(
      bitsolve::cli::Main({argv, static_cast<size_t>(argc)}));
}

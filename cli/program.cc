#include "bitsolve/cli/program.h"

#include <fcntl.h>
#include <gmp.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <new>

#include "absl/cleanup/cleanup.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/parse.h"
#include "bitsolve/parallel/cluster.h"

namespace bitsolve::cli {
namespace {

constexpr absl::string_view kOutOfMemory = "bitsolve: out of memory\n";

Exit Conclude(const absl::Status& status) {
  if (status.ok()) return Exit::kAnswered;
  if (absl::IsAborted(status)) return Exit::kPipeClosed;
  WriteMessage(status.message());
  if (absl::IsFailedPrecondition(status)) return Exit::kNoAnswer;
  return absl::IsUnavailable(status) ? Exit::kUnfinished : Exit::kError;
}

// Returns `block`, which GMP has no way to do without.
void* OrExit(void* block) {
  if (block != nullptr) return block;
  WriteAside(kOutOfMemory);
  std::_Exit(static_cast<int>(Exit::kError));
}

Exit Run(const Command& program, std::span<char*> arguments, Cluster* cluster) {
  // A closed pipe and a file's size limit are then failed writes, and end the
  // run in the usual way.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  // Otherwise the next file opened would take their place.
  if (fcntl(STDOUT_FILENO, F_GETFD) < 0)
    return Conclude(absl::DataLossError("standard output is not open"));
  if (fcntl(STDIN_FILENO, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  if (fcntl(STDERR_FILENO, F_GETFD) < 0) open("/dev/null", O_WRONLY);

  const bool follows = cluster != nullptr && !cluster->leads();
  absl::StatusOr<Invocation> invocation = Parse(program, arguments);
  if (follows && (!invocation.ok() || invocation->command == nullptr))
    return Exit::kAnswered;
  if (!invocation.ok()) return Conclude(invocation.status());
  if (invocation->command == nullptr)
    return Conclude(WriteAnswer(invocation->help));
  Settings& settings = invocation->settings;
  settings.campaign.cluster = cluster;
  settings.silent = follows;
  if (follows) settings.progress_every = settings.timeout = std::nullopt;

  const auto monitor = Monitor::Start(settings);
  if (!monitor.ok()) return Conclude(monitor.status());
  const auto exit = invocation->command->run(settings, **monitor);
  if (exit.ok()) return *exit;
  return absl::IsCancelled(exit.status()) ? (*monitor)->ExplainStop()
                                          : Conclude(exit.status());
}

}  // namespace

Exit RunProgram(const Command& program, std::span<char*> arguments,
                Cluster* cluster) {
  mp_set_memory_functions(
      [](size_t bytes) { return OrExit(std::malloc(bytes)); },
      [](void* old, size_t, size_t bytes) {
        return OrExit(std::realloc(old, bytes));
      },
      [](void* block, size_t) { std::free(block); });
  // OpenMP exits with 1 if it can't start a thread, which would mean "none".
  static std::atomic<bool> running;
  running = true;
  static_cast<void>(std::atexit([] {
    if (running) std::_Exit(static_cast<int>(Exit::kError));
  }));
  const absl::Cleanup ended = [] { running = false; };
  try {
    return Run(program, arguments, cluster);
  } catch (const std::bad_alloc&) {
    WriteAside(kOutOfMemory);
    return Exit::kError;
  }
}

}  // namespace bitsolve::cli

#include "bitsolve/tests/support/process.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>
#include <stdexcept>

namespace bitsolve {
namespace {

struct Close {
  void operator()(FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<FILE, Close>;

std::string Contents(const File& file) {
  std::string text(static_cast<size_t>(lseek(fileno(file.get()), 0, SEEK_END)),
                   '\0');
  if (pread(fileno(file.get()), text.data(), text.size(), 0) !=
      std::ssize(text))
    throw std::runtime_error("cannot read the output");
  return text;
}

}  // namespace

Outcome Shell(const std::string& script) {
  const File out(std::tmpfile());
  const File err(std::tmpfile());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(out.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(err.get()), STDERR_FILENO);
  std::string shell = "bash";
  std::string option = "-c";
  // No test leaves a ledger in the user's home.
  std::string text =
      "set -o pipefail; exec </dev/null; export BITSOLVE='" BITSOLVE_PROGRAM
      "'; bitsolve() { \"$BITSOLVE\" \"$@\"; }; "
      "folder=$(mktemp -d); trap 'rm -r $folder' EXIT; cd $folder; export "
      "XDG_STATE_HOME=$folder/state; " +
      script;
  const std::array<char*, 4> arguments = {shell.data(), option.data(),
                                          text.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, "bash", &actions, nullptr,
                                 arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (error != 0 || waitpid(child, &status, 0) != child)
    throw std::runtime_error("cannot run bash");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, Contents(out),
          Contents(err)};
}

}  // namespace bitsolve

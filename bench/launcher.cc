#include "bitsolve/bench/launcher.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <stdexcept>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bitsolve/core/stopwatch.h"

namespace bitsolve::bench {
namespace {

constexpr absl::string_view kBetweenWords("\0", 1);

// A request is the output's name and then the words, in one packet.
[[noreturn]] void Serve(int socket) {
  // Some commands have notes for a person, each time that they run.
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (nowhere >= 0) dup2(nowhere, STDERR_FILENO);
  std::string request(1 << 16, '\0');
  for (ssize_t bytes = 0;
       (bytes = recv(socket, request.data(), request.size(), 0)) > 0;) {
    const std::vector<std::string> words = absl::StrSplit(
        request.substr(0, static_cast<size_t>(bytes)), kBetweenWords);
    const Finished finished =
        RunProgram({words.begin() + 1, words.end()}, words[0]);
    send(socket, &finished, sizeof finished, MSG_NOSIGNAL);
  }
  _exit(0);
}

}  // namespace

Finished RunProgram(const std::vector<std::string>& words,
                    const std::string& output) {
  std::vector<std::string> copies = words;
  std::vector<char*> arguments(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) arguments[i] = copies[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!output.empty()) {
    unlink(output.c_str());  // Emptying a large file would be timed.
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(),
                                     O_WRONLY | O_CREAT, 0600);
  }
  const Stopwatch time;
  pid_t child = 0;
  int status = 0;
  rusage usage = {};
  const bool ended = posix_spawnp(&child, arguments[0], &actions, nullptr,
                                  arguments.data(), environ) == 0 &&
                     wait4(child, &status, 0, &usage) == child;
  const double seconds = time.WallSeconds();
  posix_spawn_file_actions_destroy(&actions);
  return {ended && WIFEXITED(status) ? WEXITSTATUS(status) : -1, seconds,
          static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

Launcher::Launcher() {
  std::array<int, 2> ends{};
  const bool joined =
      socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0;
  helper_ = joined ? fork() : -1;
  if (helper_ < 0) throw std::runtime_error("cannot start a helper process");
  socket_ = ends[helper_ == 0 ? 1 : 0];
  close(ends[helper_ == 0 ? 0 : 1]);
  if (helper_ == 0) Serve(socket_);
}

Launcher::~Launcher() {
  close(socket_);
  waitpid(helper_, nullptr, 0);
}

Finished Launcher::Run(const std::vector<std::string>& words,
                       const std::string& output) const {
  const std::string request =
      absl::StrCat(output, kBetweenWords, absl::StrJoin(words, kBetweenWords));
  Finished finished;
  if (send(socket_, request.data(), request.size(), MSG_NOSIGNAL) > 0)
    recv(socket_, &finished, sizeof finished, 0);
  return finished;
}

std::string ProgramPath() {
  return std::filesystem::read_symlink("/proc/self/exe")
      .replace_filename("bitsolve");
}

}  // namespace bitsolve::bench

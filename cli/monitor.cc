#include "bitsolve/cli/monitor.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/report.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::cli {
namespace {

constexpr double kSecondsBeforeDrawing = 1;
constexpr double kSecondsBetweenDrawings = 0.2;

// Work that has not ended this long after a stop, perhaps because it waits for
// a reader, is ended with the process.
constexpr int kGraceMilliseconds = 120;

constexpr absl::string_view kEraseLine = "\r\033[K";

}  // namespace

sigset_t Monitor::BlockSignals() {
  sigset_t watched;
  sigemptyset(&watched);
  sigaddset(&watched, SIGINT);
  sigaddset(&watched, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &watched, nullptr);
  return watched;
}

absl::StatusOr<std::unique_ptr<Monitor>> Monitor::Start(
    const Settings& settings) {
  const sigset_t watched = BlockSignals();
  try {
    const int signals = signalfd(-1, &watched, SFD_CLOEXEC);
    const int finished = eventfd(0, EFD_CLOEXEC);
    if (signals < 0 || finished < 0) {
      throw std::system_error(errno, std::generic_category());
    }
    return std::unique_ptr<Monitor>(new Monitor(settings, signals, finished));
  } catch (const std::system_error& error) {
    return absl::ResourceExhaustedError(
        absl::StrCat("cannot watch for signals: ", error.what()));
  }
}

Monitor::Monitor(const Settings& settings, int signals, int finished)
    : settings_(settings),
      signals_(signals),
      finished_(finished),
      on_terminal_(!settings.silent && !settings.options.trace &&
                   isatty(STDERR_FILENO) == 1),
      thread_([this] { Loop(); }) {}

Monitor::~Monitor() {
  eventfd_write(finished_, 1);
  thread_.join();
  close(signals_);
  close(finished_);
}

void Monitor::MakeWay() {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(line_drawn_, false)) WriteAside(kEraseLine);
  if (!settings_.progress_every.has_value()) {
    next_drawing_ = std::max(
        next_drawing_, task_time_.WallSeconds() + kSecondsBetweenDrawings);
  }
}

Exit Monitor::ExplainStop() {
  const std::scoped_lock lock(mutex_);
  if (stop_reason_ == Exit::kUnfinished &&
      !std::exchange(stop_explained_, true)) {
    WriteMessage(absl::StrCat("gave up at the timeout of ",
                              settings_.timeout->count(), " s"));
  }
  return stop_reason_;
}

void Monitor::Loop() {
  // A pipe whose reader has gone reports an error without being asked.
  std::array<pollfd, 3> events = {
      {{finished_, POLLIN, 0}, {signals_, POLLIN, 0}, {STDOUT_FILENO, 0, 0}}};
  auto& [finished, signal, output] = events;
  while (true) {
    double wait = std::min(Draw(), kSecondsBetweenDrawings);
    if (settings_.timeout.has_value()) {
      const double left = settings_.timeout->count() - run_time_.WallSeconds();
      if (left <= 0) return StopWork(Exit::kUnfinished);
      wait = std::min(wait, left);
    }
    const auto milliseconds = static_cast<int>(std::ceil(1000 * wait));
    if (poll(events.data(), events.size(), milliseconds) <= 0) continue;
    if (finished.revents != 0) return;
    if (signalfd_siginfo info{};
        signal.revents != 0 && read(signals_, &info, sizeof info) > 0) {
      return StopWork(info.ssi_signo == SIGINT ? Exit::kInterrupted
                                               : Exit::kTerminated);
    }
    if ((output.revents & POLLERR) != 0) return StopWork(Exit::kPipeClosed);
    if (output.revents != 0) output.fd = -1;  // The next write will tell.
  }
}

void Monitor::StopWork(Exit reason) {
  {
    const std::scoped_lock lock(mutex_);
    stop_reason_ = reason;
  }
  stop_.Request();
  pollfd finished = {finished_, POLLIN, 0};
  if (poll(&finished, 1, kGraceMilliseconds) > 0) return;
  SetTask(std::nullopt);
  std::_Exit(static_cast<int>(ExplainStop()));
}

void Monitor::SetTask(std::optional<std::string> label) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(line_drawn_, false)) WriteAside(kEraseLine);
  task_ = std::move(label);
  task_time_ = Stopwatch();
  next_drawing_ =
      settings_.progress_every.value_or(Seconds(kSecondsBeforeDrawing)).count();
}

double Monitor::Draw() {
  const bool logging = settings_.progress_every.has_value();
  const double interval =
      logging ? settings_.progress_every->count() : kSecondsBetweenDrawings;
  const std::scoped_lock lock(mutex_);
  // Somebody who is typing is not waiting.
  const bool drawing =
      on_terminal_ && (progress_.nodes() > 0 || isatty(STDIN_FILENO) == 0 ||
                       progress_.fraction() > 0);
  if (!task_.has_value() || !(logging || drawing)) return interval;
  const double elapsed = task_time_.WallSeconds();
  if (elapsed < next_drawing_) return next_drawing_ - elapsed;
  const std::string text = absl::StrCat(
      Printable(*task_), ": ",
      ProgressText(progress_.fraction(), progress_.nodes(), elapsed));
  WriteAside(logging ? text + "\n" : absl::StrCat(kEraseLine, text));
  line_drawn_ = !logging;
  next_drawing_ = elapsed + interval;
  return interval;
}

}  // namespace bitsolve::cli

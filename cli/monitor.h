// The thread that waits for signals, the timeout and a closed pipe, and draws
// progress.
#ifndef BITSOLVE_CLI_MONITOR_H_
#define BITSOLVE_CLI_MONITOR_H_

#include <csignal>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/cli/exit.h"
#include "bitsolve/cli/settings.h"

namespace bitsolve::cli {

class Monitor {
 public:
  // Call this, or Start, before any other thread exists: they inherit it.
  static sigset_t BlockSignals();

  static absl::StatusOr<std::unique_ptr<Monitor>> Start(
      const Settings& settings);

  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;
  ~Monitor();

  // Returns `call(options)`, with the settings' options tied to this monitor,
  // and shows its progress under `label` meanwhile.
  template <class Call>
  auto Watch(std::string label, const Call& call) {
    Options options = settings_.options;
    options.stop = &stop_;
    options.progress = &progress_;
    SetTask(std::move(label));
    auto result = call(options);
    SetTask(std::nullopt);
    return result;
  }

  // Erases the line of progress, and holds it back while other lines come.
  void MakeWay();

  // Says why the work was stopped, if that needs saying, and returns the exit
  // code for it. Requires that a watched call was cancelled.
  Exit ExplainStop();

 private:
  Monitor(const Settings& settings, int signals, int finished);

  void Loop();
  void StopWork(Exit reason);
  void SetTask(std::optional<std::string> label);

  // Draws progress if it is due. Returns the seconds until it next is.
  double Draw();

  const Settings& settings_;
  const int signals_;   // Readable after SIGINT or SIGTERM.
  const int finished_;  // Readable once the monitor is being destroyed.
  const bool on_terminal_;
  const Stopwatch run_time_;
  Stop stop_;
  Progress progress_;

  std::mutex mutex_;  // Guards all below, and writing progress.
  Exit stop_reason_ = Exit::kError;
  bool stop_explained_ = false;
  std::optional<std::string> task_;
  Stopwatch task_time_;
  double next_drawing_ = 0;  // In seconds of the task.
  bool line_drawn_ = false;

  std::thread thread_;
};

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_MONITOR_H_

// Wall-clock and CPU time of a phase of work.
#ifndef BITSOLVE_CORE_STOPWATCH_H_
#define BITSOLVE_CORE_STOPWATCH_H_

#include <chrono>
#include <ctime>

#include "bitsolve/core/stop.h"

namespace bitsolve {

struct Timing {
  Timing& operator+=(const Timing& other) {
    wall_seconds += other.wall_seconds;
    cpu_seconds += other.cpu_seconds;
    return *this;
  }

  double wall_seconds = 0;
  double cpu_seconds = 0;
};

class Stopwatch {
 public:
  // Whose CPU time it measures.
  enum Scope : clockid_t {
    kAllThreads = CLOCK_PROCESS_CPUTIME_ID,
    kThisThread = CLOCK_THREAD_CPUTIME_ID,
  };

  explicit Stopwatch(Scope scope = kAllThreads)
      : scope_(scope), cpu_(CpuSeconds()) {}

  double WallSeconds() const { return Seconds(Clock::now() - wall_).count(); }
  Timing Elapsed() const { return {WallSeconds(), CpuSeconds() - cpu_}; }

 private:
  using Clock = std::chrono::steady_clock;

  double CpuSeconds() const {
    timespec now = {};
    clock_gettime(scope_, &now);
    return static_cast<double>(now.tv_sec) +
           1e-9 * static_cast<double>(now.tv_nsec);
  }

  Scope scope_;
  double cpu_;
  Clock::time_point wall_ = Clock::now();
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_STOPWATCH_H_

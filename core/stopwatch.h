// Wall-clock and CPU time of a phase of work.
#ifndef BITSOLVE_CORE_STOPWATCH_H_
#define BITSOLVE_CORE_STOPWATCH_H_

#include <chrono>
#include <ctime>

#include "bitsolve/core/stop.h"

namespace bitsolve {

struct Timing {
  double wall_seconds = 0;
  double cpu_seconds = 0;  // Of the whole process, on all its threads.
};

class Stopwatch {
 public:
  double WallSeconds() const { return Seconds(Clock::now() - wall_).count(); }

  Timing Elapsed() const {
    return {WallSeconds(),
            static_cast<double>(std::clock() - cpu_) / CLOCKS_PER_SEC};
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point wall_ = Clock::now();
  std::clock_t cpu_ = std::clock();
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_STOPWATCH_H_

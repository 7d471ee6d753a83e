// A request to end a search early.
#ifndef BITSOLVE_CORE_STOP_H_
#define BITSOLVE_CORE_STOP_H_

#include <atomic>
#include <chrono>
#include <optional>

namespace bitsolve {

using Seconds = std::chrono::duration<double>;

// Any thread may call any method. A request is never withdrawn.
class Stop {
 public:
  Stop() = default;

  // Also counts as requested once `parent` does, if there is one, and once
  // `timeout` has passed.
  Stop(const Stop* parent, std::optional<Seconds> timeout)
      : parent_(parent), timeout_(timeout) {}

  void Request() { requested_.store(true, std::memory_order_relaxed); }

  bool Requested() const {
    return requested_.load(std::memory_order_relaxed) || TimedOut() ||
           (parent_ != nullptr && parent_->Requested());
  }

  bool TimedOut() const {
    return timeout_.has_value() && Clock::now() - start_ >= *timeout_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::atomic<bool> requested_ = false;
  const Stop* parent_ = nullptr;
  std::optional<Seconds> timeout_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_STOP_H_

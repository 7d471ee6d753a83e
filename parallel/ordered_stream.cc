#include "bitsolve/parallel/ordered_stream.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "bitsolve/core/stopwatch.h"
#include "bitsolve/parallel/runner.h"

namespace bitsolve {
namespace {

constexpr double kSecondsPerPiece = 0.002;

// Starting threads takes about a tenth of this.
constexpr double kSecondsAlone = 0.0005;

class OrderedStream {
 public:
  OrderedStream(const StreamSpec& spec, Stop& stop)
      : spec_(spec), stop_(stop), scale_(spec.first_scale) {}

  // Takes, works on and hands in one piece. Returns false at the end.
  bool Step() {
    Slot* const slot = Take();
    if (slot == nullptr) return false;
    const Clock::time_point start = Clock::now();
    slot->piece->Work();
    const double growth =
        std::min(8.0, kSecondsPerPiece / Seconds(Clock::now() - start).count());
    scale_ = std::clamp<size_t>(
        static_cast<size_t>(growth * static_cast<double>(slot->size)), 1,
        spec_.greatest_scale);
    HandIn(*slot);
    return true;
  }

  void StepToEnd() {
    // Also after an exception, since a piece that is lost blocks all later
    // ones.
    const absl::Cleanup wake_the_others = [this] {
      const std::scoped_lock lock(mutex_);
      ended_ = true;
      room_.notify_all();
    };
    while (Step()) {
    }
  }

  absl::Status status() const {
    return delivery_error_.ok() ? take_error_ : delivery_error_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Slot {
    std::unique_ptr<Piece> piece;
    size_t size = 0;
    bool done = false;
  };

  Slot* Take() {
    const std::scoped_lock taking(take_mutex_);
    std::unique_ptr<Piece> piece;
    {
      // A slow piece may hold up only so many finished ones.
      const auto most = 8 * static_cast<size_t>(spec_.threads);
      std::unique_lock lock(mutex_);
      room_.wait(lock, [&] { return ended_ || queue_.size() < most; });
      if (ended_) return nullptr;
      if (!spare_.empty()) {
        piece = std::move(spare_.back());
        spare_.pop_back();
      }
    }
    if (piece == nullptr) piece = spec_.new_piece();
    const absl::StatusOr<size_t> size = piece->Take(scale_);
    const std::scoped_lock lock(mutex_);
    if (size.value_or(0) > 0)
      return &queue_.emplace_back(Slot{std::move(piece), *size});
    take_error_ = size.status();
    ended_ = true;
    return nullptr;
  }

  // Whoever finishes the oldest piece delivers it, and all that waited for it.
  void HandIn(Slot& slot) {
    std::unique_lock lock(mutex_);
    slot.done = true;
    if (&slot != &queue_.front()) return;
    while (!queue_.empty() && queue_.front().done) {
      Piece& piece = *queue_.front().piece;
      lock.unlock();
      absl::Status status = piece.Deliver();
      lock.lock();
      room_.notify_all();
      if (!status.ok()) {
        delivery_error_ = std::move(status);
        ended_ = true;
        stop_.Request();
        return;
      }
      spare_.push_back(std::move(queue_.front().piece));
      queue_.pop_front();
    }
  }

  const StreamSpec& spec_;
  Stop& stop_;
  std::atomic<size_t> scale_;
  std::mutex take_mutex_;
  std::mutex mutex_;  // Guards all below.
  std::condition_variable room_;
  std::deque<Slot> queue_;  // In stream order. Its elements never move.
  std::vector<std::unique_ptr<Piece>> spare_;
  bool ended_ = false;
  absl::Status take_error_;
  absl::Status delivery_error_;
};

}  // namespace

StreamEnd RunOrderedStream(const StreamSpec& spec, Stop& stop) {
  OrderedStream stream(spec, stop);
  const Stopwatch alone;
  bool more = true;
  while (more && alone.WallSeconds() < kSecondsAlone) more = stream.Step();
  const int threads =
      more ? RunOnThreads(spec.threads, stop, [&] { stream.StepToEnd(); }) : 1;
  return {stream.status(), threads};
}

}  // namespace bitsolve

#include "bitsolve/parallel/tree.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>

#include "absl/cleanup/cleanup.h"
#include "bitsolve/parallel/runner.h"

namespace bitsolve {
namespace {

constexpr Seconds kTimeAlone(0.0005);
constexpr Seconds kTimePerSlice(0.004);
// Splitting copies the problem, so a large one is cut into fewer parts.
constexpr Seconds kTimeToSplit(0.0001);
constexpr size_t kMostParts = 16;
constexpr size_t kDeliveriesPerThread = 16;
constexpr size_t kItemsPerThread = 96;

// A thread takes the first branch that is free, works on it for a slice, and
// puts back what it found and the rest in parts, all in depth-first order.
class Tree {
 public:
  Tree(std::unique_ptr<Branch> root, bool in_order, int threads, Run& run)
      : in_order_(in_order), threads_(static_cast<size_t>(threads)), run_(run) {
    items_.push_back({std::move(root)});
  }

  // Works on one slice, and delivers what is due. Returns false at the end.
  bool Step(Seconds time) {
    std::unique_lock lock(mutex_);
    Items::iterator item;
    changed_.wait(lock, [&] { return Over() || (item = Free()) != End(); });
    if (Over()) return false;
    item->busy = true;
    const size_t most_items = in_order_ && !large_ ? kItemsPerThread : 2;
    const bool split = threads_ > 1 && items_.size() < most_items * threads_;
    lock.unlock();

    Meter meter(run_, 0);
    Delivery delivery = item->branch->Work(meter, time);
    meter.Finish();
    Items earlier = split ? Parts(*item->branch) : Items();
    const bool found = delivery != nullptr;
    if (found) earlier.push_front({nullptr, std::move(delivery)});

    lock.lock();
    solutions_ += meter.solutions();
    waiting_ += found ? 1 : 0;
    items_.splice(item, earlier);
    item->busy = false;
    if (item->branch->done()) items_.erase(item);
    changed_.notify_all();
    Deliver(lock);
    return !Over();
  }

  void StepToEnd() {
    // Also after an exception, since a branch that is lost blocks the others.
    const absl::Cleanup wake_the_others = [this] {
      const std::scoped_lock lock(mutex_);
      abandoned_ = true;
      changed_.notify_all();
    };
    while (Step(kTimePerSlice)) {
    }
  }

  TreeEnd Outcome(int threads) const {
    return {!enough_ && !items_.empty(), threads, solutions_};
  }

 private:
  // Has either a branch or a delivery.
  struct Item {
    std::unique_ptr<Branch> branch;
    Delivery delivery = nullptr;
    bool busy = false;
  };
  using Items = std::list<Item>;

  bool Over() const {
    return items_.empty() || enough_ || abandoned_ || run_.stop.Requested();
  }

  Items::iterator End() { return items_.end(); }

  // Only the front may go on while many deliveries wait for it.
  Items::iterator Free() {
    const auto item = std::ranges::find_if(items_, [](const Item& each) {
      return each.branch != nullptr && !each.busy;
    });
    return item == items_.begin() || waiting_ < kDeliveriesPerThread * threads_
               ? item
               : End();
  }

  // All but the last part of a branch.
  Items Parts(Branch& branch) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    const size_t steps = branch.steps() / kMostParts + 1;
    Items parts;
    while (branch.steps() > steps && Clock::now() - start < kTimeToSplit)
      parts.push_back({branch.SplitOff(steps)});
    if (!parts.empty()) large_ = parts.size() == 1 && branch.steps() > steps;
    return parts;
  }

  void Deliver(std::unique_lock<std::mutex>& lock) {
    while (!enough_ && !items_.empty() && items_.front().branch == nullptr &&
           !items_.front().busy) {
      items_.front().busy = true;
      const Delivery delivery = std::move(items_.front().delivery);
      lock.unlock();
      const bool go_on = delivery();
      lock.lock();
      items_.pop_front();
      --waiting_;
      enough_ = !go_on;
      changed_.notify_all();
    }
  }

  const bool in_order_;
  const size_t threads_;
  Run& run_;
  std::atomic<bool> large_ = false;  // Whether a copy takes much memory.
  std::mutex mutex_;                 // Guards all below.
  std::condition_variable changed_;
  Items items_;
  size_t waiting_ = 0;  // The deliveries among the items.
  Count solutions_ = 0;
  bool enough_ = false;
  bool abandoned_ = false;
};

}  // namespace

TreeEnd SearchTree(std::unique_ptr<Branch> root, bool in_order, int threads,
                   Run& run) {
  Tree tree(std::move(root), in_order, threads, run);
  if (!tree.Step(kTimeAlone)) return tree.Outcome(1);
  return tree.Outcome(
      RunOnThreads(threads, run.stop, [&] { tree.StepToEnd(); }));
}

}  // namespace bitsolve

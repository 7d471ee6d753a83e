#include "bitsolve/parallel/sudoku/long_search.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "bitsolve/parallel/runner.h"

namespace bitsolve::sudoku {
namespace {

// The subtrees that are left, and the solutions that wait for earlier ones, in
// depth-first order. Workers take from the front, which keeps it short.
class Frontier {
 public:
  Frontier(Subtree root, const LongSearch& search, Run& run, Found found)
      : search_(search), run_(run), found_(found), keep_(search.keep) {
    entries_.push_back({.root = std::move(root), .share = search.share});
  }

  // Works until the search ends, or until it has spent `nodes`.
  void Work(Engine& engine, uint64_t nodes, int threads) {
    Meter meter(run_, 0);
    std::vector<Exploration> explorations;
    std::vector<Place> places;
    std::unique_lock lock(mutex_);
    while (meter.nodes() < nodes) {
      changed_.wait(lock, [&] { return ended_ || CanTake(); });
      if (ended_) break;
      const size_t plenty = kRootsPerLane * engine.width();
      Take(std::min(plenty, waiting_ / static_cast<size_t>(threads) + 1),
           places, explorations);
      // Short turns at first soon make enough subtrees for every lane.
      const uint64_t budget = places.size() < plenty / 2 ? 32
                              : keep_ == Keep::kAll      ? 64
                                                         : 512;
      const Keep keep = keep_;
      lock.unlock();
      engine.Explore(explorations, search_.limit, budget, keep, meter);
      const bool go_on = meter.Check();
      lock.lock();
      for (size_t i = 0; i < places.size() && go_on; ++i)
        Return(places[i], explorations[i]);
      if (go_on) Deliver();
      ended_ = ended_ || !go_on;
      changed_.notify_all();
    }
  }

  void End() {
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    changed_.notify_all();
  }

  bool ended() const { return ended_; }
  bool complete() const { return complete_; }
  uint64_t solutions() const { return std::min(solutions_, search_.limit); }

 private:
  static constexpr size_t kRootsPerLane = 16;
  static constexpr size_t kMostHeld = 1 << 15;

  // With a root it waits for a worker, with grids for its turn, and with
  // neither it is being worked on.
  struct Entry {
    Subtree root = {};
    std::vector<Grid> kept = {};
    double share = 0;
  };
  using Place = std::list<Entry>::iterator;

  // With many solutions held up, only the work that holds them up goes on.
  bool CanTake() const {
    return waiting_ > 0 &&
           (held_ < kMostHeld || !entries_.front().root.empty());
  }

  void Take(size_t count, std::vector<Place>& places,
            std::vector<Exploration>& explorations) {
    places.clear();
    explorations.clear();
    for (auto place = entries_.begin(); places.size() < count && waiting_ > 0;
         ++place) {
      if (place->root.empty()) continue;
      places.push_back(place);
      explorations.push_back({std::exchange(place->root, {})});
      --waiting_;
    }
  }

  void Return(Place place, Exploration& exploration) {
    solutions_ += exploration.solutions;
    // An alternative is taken to be as large as all that was tried before it.
    double share = place->share;
    auto next = std::next(place);
    for (; !exploration.rest.empty(); exploration.rest.pop_back(), ++waiting_) {
      share /= 2;
      next = entries_.insert(
          next, {.root = std::move(exploration.rest.back()), .share = share});
    }
    done_ += share;
    if (exploration.kept.empty() || keep_ == Keep::kNone) {
      entries_.erase(place);
    } else {
      held_ += exploration.kept.size();
      place->kept = std::move(exploration.kept);
    }
  }

  void Deliver() {
    if (run_.progress != nullptr)
      run_.progress->AddFraction(std::exchange(done_, 0));
    for (; !ended_ && !entries_.empty() && !entries_.front().kept.empty();
         entries_.pop_front()) {
      held_ -= entries_.front().kept.size();
      for (const Grid& solution : entries_.front().kept) {
        if (keep_ == Keep::kNone || ended_) break;
        ended_ = !found_(solution);
        if (++delivered_ == search_.limit || keep_ == Keep::kFirst)
          keep_ = Keep::kNone;
      }
    }
    if (!ended_ && (entries_.empty() ||
                    (keep_ == Keep::kNone && solutions_ >= search_.limit))) {
      ended_ = complete_ = true;
    }
  }

  const LongSearch& search_;
  Run& run_;
  Found found_;
  std::mutex mutex_;  // Guards all below.
  std::condition_variable changed_;
  std::list<Entry> entries_;
  size_t waiting_ = 1;  // The entries that have a root.
  size_t held_ = 0;     // The grids in the entries.
  Keep keep_;           // Of the solutions not yet delivered.
  uint64_t solutions_ = 0;
  uint64_t delivered_ = 0;
  double done_ = 0;  // Progress not yet reported.
  bool ended_ = false;
  bool complete_ = false;
};

}  // namespace

std::optional<LongResult> SearchLong(const Puzzle& puzzle,
                                     const LongSearch& search, Engine& engine,
                                     const NewEngine& new_engine, Run& run,
                                     Found found) {
  constexpr uint64_t kEndless = ~uint64_t{0};
  const uint64_t nodes_alone =
      search.threads == 1 ? kEndless : 1024 * engine.width();
  Frontier frontier(engine.Root(puzzle), search, run, found);
  frontier.Work(engine, nodes_alone, 1);
  int threads = 1;
  if (!frontier.ended()) {
    threads = RunOnThreads(search.threads, run.stop, [&] {
      // Also after an exception, or the others would wait for the lost
      // subtrees.
      const absl::Cleanup end = [&] { frontier.End(); };
      frontier.Work(*new_engine(), kEndless, search.threads);
    });
  }
  if (!frontier.complete()) return std::nullopt;
  return LongResult{frontier.solutions(), threads};
}

}  // namespace bitsolve::sudoku

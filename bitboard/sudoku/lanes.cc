// Runs the lanes' rounds, once for each instruction set.
#include "bitsolve/bitboard/sudoku/lanes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "bitsolve/bitboard/sudoku/bands.h"
#include "bitsolve/core/bits.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bitsolve/bitboard/sudoku/lanes.cc"
#include "hwy/foreach_target.h"
// These must follow it.
#include "bitsolve/bitboard/simd/dispatch.h"
#include "bitsolve/bitboard/sudoku/batch-inl.h"
#include "bitsolve/bitboard/sudoku/explorations-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::sudoku::bands::HWY_NAMESPACE {
namespace {

class LanesEngine final : public Engine {
 public:
  LanesEngine() {
    for (Group& group : groups_) group.Clear();
  }

  void Try(std::span<Job> jobs, uint64_t limit, Meter& meter) override {
    Batch batch{jobs, limit};
    Work<BatchDealer>(batch, meter);
    for (Job& job : batch.waiting) job.finished = false;
  }

  Subtree Root(const Puzzle& puzzle) const override {
    const State state = StateOf(puzzle);
    return {state.begin(), state.end()};
  }

  void Explore(std::span<Exploration> explorations, uint64_t limit,
               uint64_t budget, Keep keep, Meter& meter) override {
    Expedition expedition{explorations, limit, budget, keep};
    Work<ExplorationDealer>(expedition, meter);
  }

  size_t width() const override { return groups_.size() * kLanes; }

 private:
  // Two groups take turns, so neither waits for what it has just stored.
  template <class Dealer, class Shared>
  HWY_NOINLINE void Work(Shared& shared, Meter& meter) {
    constexpr uint32_t kRoundsPerCheck = 1 << 12;
    std::array dealers = {Dealer(groups_[0], shared),
                          Dealer(groups_[1], shared)};
    for (uint32_t round = 1;; ++round) {
      for (Dealer& dealer : dealers) dealer.Advance();
      if (dealers[0].busy()) groups_[0].Run();
      if (dealers[1].busy()) groups_[1].Run();
      const bool done = !dealers[0].busy() && !dealers[1].busy();
      if (done || round % kRoundsPerCheck == 0) {
        meter.AddNodes(std::exchange(shared.nodes, 0));
        if (done || !meter.Check()) return;
      }
    }
  }

  std::array<Group, 2> groups_;
};

}  // namespace

std::unique_ptr<Engine> NewEngine() { return std::make_unique<LanesEngine>(); }

}  // namespace bitsolve::sudoku::bands::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitsolve::sudoku::bands {
namespace {

std::unique_ptr<Engine> NewEngineFor(Isa isa) {
  return BITSOLVE_DISPATCH(isa, NewEngine)();
}

}  // namespace
}  // namespace bitsolve::sudoku::bands

namespace bitsolve::sudoku {

std::unique_ptr<Engine> NewLanesEngine(Isa isa) {
  return bands::NewEngineFor(isa);
}

}  // namespace bitsolve::sudoku
#endif

// Deals the subtrees of one long search to a group's lanes.
#if defined(BITSOLVE_BITBOARD_SUDOKU_EXPLORATIONS_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SUDOKU_EXPLORATIONS_INL_H_
#undef BITSOLVE_BITBOARD_SUDOKU_EXPLORATIONS_INL_H_
#else
#define BITSOLVE_BITBOARD_SUDOKU_EXPLORATIONS_INL_H_
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "bitsolve/bitboard/sudoku/group-inl.h"
#include "bitsolve/bitboard/sudoku/jobs.h"
#include "bitsolve/core/bits.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::sudoku::bands::HWY_NAMESPACE {

// What the groups that work on one list of subtrees share.
struct Expedition {
  std::span<Exploration> waiting;
  uint64_t limit;
  uint64_t budget;
  Keep keep;
  uint64_t nodes = 0;
};

// A lane keeps to its own subtree, so it finds the solutions in order.
class ExplorationDealer {
 public:
  ExplorationDealer(Group& group, Expedition& expedition)
      : group_(group), expedition_(expedition) {}

  bool busy() const { return busy_ != 0; }

  // Acts on the last round's outcome, and fills the idle lanes.
  HWY_NOINLINE void Advance() {
    if (busy_ != 0) {
      const Outcome& outcome = group_.outcome();
      group_.Guess(outcome.stalled & busy_);
      for (const int lane : Members(outcome.stalled & busy_))
        CountGuess(static_cast<size_t>(lane));
      for (const int lane : Members(outcome.solved & busy_))
        Record(static_cast<size_t>(lane));
      for (const int lane :
           Members((outcome.failed | outcome.solved) & busy_)) {
        if (group_.HasAlternative(static_cast<size_t>(lane))) {
          group_.Backtrack(static_cast<size_t>(lane));
        } else {
          busy_ ^= uint32_t{1} << lane;
        }
      }
    }
    for (const int lane : Members(LowBits(kLanes) & ~busy_)) {
      if (expedition_.waiting.empty()) return;
      Begin(static_cast<size_t>(lane));
    }
  }

 private:
  void Begin(size_t lane) {
    explorations_[lane] = &expedition_.waiting.front();
    expedition_.waiting = expedition_.waiting.subspan(1);
    State root;
    std::ranges::copy(explorations_[lane]->root, root.begin());
    group_.Begin(lane, root);
    guesses_[lane] = 0;
    busy_ |= uint32_t{1} << lane;
  }

  HWY_INLINE void CountGuess(size_t lane) {
    ++expedition_.nodes;
    if (HWY_UNLIKELY(++guesses_[lane] >= expedition_.budget)) Suspend(lane);
  }

  HWY_INLINE void Record(size_t lane) {
    Exploration& exploration = *explorations_[lane];
    if (expedition_.keep == Keep::kAll ||
        (expedition_.keep == Keep::kFirst && exploration.solutions == 0)) {
      group_.CopySolution(lane, exploration.kept.emplace_back());
    }
    if (++exploration.solutions == expedition_.limit)
      busy_ ^= uint32_t{1} << lane;
  }

  HWY_NOINLINE void Suspend(size_t lane) {
    Exploration& exploration = *explorations_[lane];
    group_.ForEachPending(lane, [&](const State& state) {
      // So many guesses and no solution hint at a dead end further up.
      if (exploration.solutions > 0 || UnitsCanBeFilled(state)) {
        exploration.rest.emplace_back(state.begin(), state.end());
      }
    });
    busy_ ^= uint32_t{1} << lane;
  }

  Group& group_;
  Expedition& expedition_;
  uint32_t busy_ = 0;
  std::array<Exploration*, kLanes> explorations_{};
  std::array<uint64_t, kLanes> guesses_{};
};

}  // namespace bitsolve::sudoku::bands::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SUDOKU_EXPLORATIONS_INL_H_

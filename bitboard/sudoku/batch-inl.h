// Deals a batch of jobs to a group's lanes.
#if defined(BITSOLVE_BITBOARD_SUDOKU_BATCH_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SUDOKU_BATCH_INL_H_
#undef BITSOLVE_BITBOARD_SUDOKU_BATCH_INL_H_
#else
#define BITSOLVE_BITBOARD_SUDOKU_BATCH_INL_H_
#endif

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "bitsolve/bitboard/sudoku/group-inl.h"
#include "bitsolve/bitboard/sudoku/jobs.h"
#include "bitsolve/core/bits.h"
#include "hwy/cache_control.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::sudoku::bands::HWY_NAMESPACE {

// What the groups that work on one batch share.
struct Batch {
  std::span<Job> waiting;
  uint64_t limit;
  uint64_t nodes = 0;
};

// A lane that finishes takes the next job. When there is none, it takes over an
// alternative from a lane that is still busy, so that one hard puzzle fills the
// vector too. The first solution stays the first in depth-first order.
class BatchDealer {
 public:
  // The rounds that a job may take. The hardest known puzzles need a tenth.
  static constexpr uint32_t kBudget = 1 << 15;

  BatchDealer(Group& group, Batch& batch) : group_(group), batch_(batch) {}

  bool busy() const { return busy_ != 0; }

  // Acts on the last round's outcome, and fills the idle lanes.
  HWY_NOINLINE void Advance() {
    if (busy_ != 0) {
      const Outcome& outcome = group_.outcome();
      const uint32_t stalled = outcome.stalled & busy_;
      group_.Guess(stalled);
      batch_.nodes += static_cast<uint64_t>(std::popcount(stalled));
      for (const int lane : Members(outcome.solved & busy_))
        Record(static_cast<size_t>(lane));
      for (const int lane :
           Members((outcome.failed | outcome.solved) & busy_)) {
        Backtrack(static_cast<size_t>(lane));
      }
      if (HWY_UNLIKELY(++round_ % (kBudget / 8) == 0)) DropSlowJobs();
    }
    uint32_t idle = kAllLanes & ~busy_;
    for (; idle != 0 && !batch_.waiting.empty();
         idle = WithoutLowestBit(idle)) {
      Begin(static_cast<size_t>(std::countr_zero(idle)));
    }
    if (HWY_UNLIKELY(idle != 0 && busy_ != 0)) ShareWork(idle);
  }

 private:
  static constexpr uint32_t kAllLanes = LowBits(kLanes);

  static constexpr uint32_t Bit(size_t lane) { return uint32_t{1} << lane; }

  HWY_INLINE void Begin(size_t lane) {
    Job& job = batch_.waiting.front();
    batch_.waiting = batch_.waiting.subspan(1);
    if (HWY_LIKELY(job.puzzle->marks.empty())) {
      group_.Begin(lane, job.puzzle->givens);
    } else {
      group_.Begin(lane, StateOf(*job.puzzle));
    }
    if (job.barred_cell != Job::kNoCell)
      group_.Bar(lane, job.barred_cell, job.barred_digit);
    // Its memory then has a few rounds to arrive.
    if (job.first != nullptr) {
      hwy::Prefetch(job.first);
      hwy::Prefetch(reinterpret_cast<const char*>(job.first + 1) - 1);
    }
    job.solutions = 0;
    job.finished = false;
    jobs_[lane] = &job;
    started_[lane] = round_;
    teams_[lane] = Bit(lane);
    later_[lane] = 0;
    past_first_ &= ~Bit(lane);
    busy_ |= Bit(lane);
    ++batch_.nodes;
  }

  HWY_INLINE void Record(size_t lane) {
    if (HWY_UNLIKELY((busy_ & Bit(lane)) == 0))
      return;  // An earlier lane ended it.
    Job& job = *jobs_[lane];
    if (job.first != nullptr && (past_first_ & Bit(lane)) == 0) {
      group_.CopySolution(lane, *job.first);
      past_first_ |= Bit(lane) | (later_[lane] & busy_);
    }
    job.solutions += job.solutions < batch_.limit ? 1 : 0;
    if (job.solutions < batch_.limit) return;
    // Earlier lanes may yet find an earlier solution.
    Release(job.first == nullptr ? teams_[lane] : teams_[lane] & past_first_,
            lane, true);
  }

  HWY_INLINE void Backtrack(size_t lane) {
    if (group_.HasAlternative(lane)) {
      group_.Backtrack(lane);
    } else {
      Release(Bit(lane), lane, true);
    }
  }

  // Frees some lanes of the team that `lane` is in.
  HWY_INLINE void Release(uint32_t lanes, size_t lane, bool finished) {
    busy_ &= ~lanes;
    const uint32_t staying = teams_[lane] & ~lanes;
    jobs_[lane]->finished = finished && staying == 0;
    for (const int other : Members(staying)) {
      teams_[static_cast<size_t>(other)] = staying;
      later_[static_cast<size_t>(other)] &= staying;
    }
  }

  void DropSlowJobs() {
    for (const int busy_lane : Members(busy_)) {
      const auto lane = static_cast<size_t>(busy_lane);
      const auto team = static_cast<uint32_t>(std::popcount(teams_[lane]));
      if ((busy_ & Bit(lane)) != 0 &&
          (round_ - started_[lane]) * team > kBudget) {
        Release(teams_[lane], lane, false);
      }
    }
  }

  HWY_NOINLINE void ShareWork(uint32_t idle) {
    for (const int busy_lane : Members(busy_)) {
      const auto from = static_cast<size_t>(busy_lane);
      if (!group_.HasAlternative(from)) continue;
      const auto to = static_cast<size_t>(std::countr_zero(idle));
      group_.Hand(from, to);
      jobs_[to] = jobs_[from];
      started_[to] = started_[from];
      later_[to] = later_[from];
      const uint32_t team = teams_[from] | Bit(to);
      teams_[to] = team;
      for (const int member : Members(team ^ Bit(to))) {
        const auto lane = static_cast<size_t>(member);
        teams_[lane] = team;
        if ((later_[to] & Bit(lane)) == 0) later_[lane] |= Bit(to);
      }
      past_first_ = (past_first_ & ~Bit(to)) | (past_first_ >> from & 1) << to;
      busy_ |= Bit(to);
      idle ^= Bit(to);
      if (idle == 0) return;
    }
  }

  Group& group_;
  Batch& batch_;
  uint32_t round_ = 0;
  uint32_t busy_ = 0;
  uint32_t past_first_ =
      0;  // The lanes whose work follows their job's first solution so far.
  std::array<Job*, kLanes> jobs_{};
  std::array<uint32_t, kLanes> started_{};  // The round in which the job did.
  std::array<uint32_t, kLanes>
      teams_{};  // The lanes that work on the same job.
  std::array<uint32_t, kLanes>
      later_{};  // Those of them whose work follows this lane's.
};

}  // namespace bitsolve::sudoku::bands::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SUDOKU_BATCH_INL_H_

// Joins the steps of a half count, once for each instruction set.
#include "bitsolve/bitboard/queens/half_counter.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/core/bits.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bitsolve/bitboard/queens/half_counter.cc"
#include "hwy/foreach_target.h"
// These must follow it.
#include "bitsolve/bitboard/queens/long_lists-inl.h"
#include "bitsolve/bitboard/queens/seeds-inl.h"
#include "bitsolve/bitboard/queens/shared_rows-inl.h"
#include "bitsolve/bitboard/queens/short_lists-inl.h"
#include "bitsolve/bitboard/simd/dispatch.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {
namespace {

template <class LastStep>
class VectorHalfCounter final : public HalfCounter {
 public:
  explicit VectorHalfCounter(const HalfCounterSpec& spec)
      : seeds_(spec.n, spec.level_capacity / 8),
        last_step_(spec.n, spec.cells),
        shared_rows_(spec.n, spec.level_capacity) {}

  Isa isa() const override { return lanes::kIsa; }
  size_t lanes() const override { return LastStep::kLanes; }

  bool Count(const HalfBoards& boards, size_t first_cell,
             Meter& meter) override {
    shared_rows_.Choose(boards);
    last_step_.Start(boards,
                     {first_cell, boards.row_sets.size(), boards.column_sets});
    uint64_t longest_lists = 0;
    seeds_.Generate(boards, meter, [&](Placements seeds) HWY_ATTR {
      while (!seeds.empty() && !meter.gave_up()) {
        longest_lists += AddSomeSeeds(boards, seeds, meter);
      }
      return !meter.gave_up();
    });
    last_step_.Finish();
    // A half board with k queens on odd columns gets at most two ways from each
    // placement in each of k (k - 1) / 2 lists.
    const auto k = static_cast<uint64_t>(std::popcount(boards.row_sets[0]));
    const uint64_t bound = longest_lists * (k < 2 ? 1 : k * (k - 1));
    return !meter.gave_up() && bound <= kMaxCount;
  }

  void Multiply(const Row& a, const Row& b, size_t begin, size_t end,
                std::span<uint64_t, kMaxLanes> sums) const override {
    last_step_.Multiply(a, b, begin, end, sums);
  }

 private:
  // A sum of products over fewer than 2^14 column sets must fit 64 bits.
  static constexpr uint64_t kMaxCount =
      std::min(LastStep::kMaxCount, uint64_t{1} << 25);

  // Counts from a first part of `seeds`, and removes it. Returns the most
  // placements that one lane had in one list, or more.
  size_t AddSomeSeeds(const HalfBoards& boards, Placements& seeds,
                      Meter& meter) {
    size_t longest = 0;
    const auto add = [&](LineSet columns, Placements list) HWY_ATTR {
      size_t length = list.size();
      if (boards.HasLastPair()) {
        length = last_step_.AddLastPairs(columns, list);
      } else {
        last_step_.AddComplete(columns, list);
      }
      longest = std::max(longest, length);
    };
    seeds = seeds.subspan(shared_rows_.Extend(seeds, meter, add));
    return longest;
  }

  Seeds<LastStep::kLanes> seeds_;
  LastStep last_step_;
  SharedRows shared_rows_;
};

}  // namespace

std::unique_ptr<HalfCounter> NewCounter(const HalfCounterSpec& spec) {
  if (spec.lists == Lists::kShort) {
    return std::make_unique<VectorHalfCounter<ShortLists>>(spec);
  }
  return std::make_unique<VectorHalfCounter<LongLists>>(spec);
}

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitsolve::queens {

uint64_t MostBytes(const HalfCounterSpec& spec) {
  const uint64_t cell = spec.lists == Lists::kShort
                            ? kMaxLanes * sizeof(uint16_t)
                            : sizeof(uint32_t);
  // Two levels, one list and the seeds; the runs, the sums and the piles.
  const uint64_t placements = 3 * spec.level_capacity + spec.level_capacity / 8;
  const uint64_t small_tables = (uint64_t{384} << OddLines(spec.n)) + (3 << 20);
  return spec.cells * cell + placements * sizeof(uint64_t) + small_tables;
}

std::unique_ptr<HalfCounter> NewHalfCounter(const HalfCounterSpec& spec) {
  return BITSOLVE_DISPATCH(spec.isa, NewCounter)(spec);
}

}  // namespace bitsolve::queens
#endif

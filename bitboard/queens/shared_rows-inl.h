// Step 2 of a half count: adds the queens of a family's shared rows to seeds.
#if defined(BITSOLVE_BITBOARD_QUEENS_SHARED_ROWS_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_QUEENS_SHARED_ROWS_INL_H_
#undef BITSOLVE_BITBOARD_QUEENS_SHARED_ROWS_INL_H_
#else
#define BITSOLVE_BITBOARD_QUEENS_SHARED_ROWS_INL_H_
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bitsolve/bitboard/queens/half_counter.h"
#include "bitsolve/bitboard/queens/placements-inl.h"
#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/core/bits.h"
#include "hwy/cache_control.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {

// Goes down a row at a time, with a list of placements for each set of odd
// columns. All of a list meets the same square, so a step is one test and one
// compress. A list is stored as one run for each column that its last queen can
// have, which lets each list be read from memory once and then serve all its
// open columns from the L1 cache.
class SharedRows {
 public:
  // Takes a set of columns and a padded list of placements on them.
  using Sink = absl::FunctionRef<void(LineSet, Placements)>;

  // Each of the two levels that are alive at once holds `capacity` placements.
  SharedRows(int n, size_t capacity)
      : n_(n),
        capacity_(capacity),
        number_(size_t{1} << OddLines(n)),
        levels_{Level(n, capacity), Level(n, capacity)},
        list_(capacity + kOverrun) {
    for (int size = 0; size <= OddLines(n); ++size) {
      uint16_t number = 0;
      column_sets_.push_back(SetsOfSize(size, OddLines(n)));
      for (const LineSet set : column_sets_.back()) number_[set] = number++;
    }
    seeds_that_fit_.fill(capacity);
  }

  void Choose(const HalfBoards& boards) {
    // Central rows have the fewest free squares, so they go first.
    std::array<int, kMaxLines> rows{};
    depth_ = 0;
    for (const int row : Members(boards.shared_rows)) rows[depth_++] = row;
    const int parity = boards.colour == Colour::kLight ? 1 : 0;
    std::ranges::sort(std::span(rows).first(depth_), {}, [&](int row) {
      return std::abs(4 * row + 2 * parity + 1 - n_);
    });
    const Diagonals diagonals(n_, boards.colour);
    for (size_t i = 0; i < depth_; ++i) {
      first_squares_[i] = diagonals.OnOddColumn(rows[i], 0);
      blocked_[i] = boards.blocks.odd_columns[static_cast<size_t>(rows[i])];
    }
    // Dead ends are common only where the colour has well over half the queens.
    const int queens =
        std::popcount(boards.seed_rows) + std::popcount(boards.row_sets[0]);
    prune_ = queens > n_ / 2 + 4;
  }

  // Extends a first part of `seeds`, as large as the levels have room for, and
  // returns its size: 0 if the meter gave up. Each set of columns that has
  // placements goes to `sink` once.
  size_t Extend(Placements seeds, Meter& meter, Sink sink) {
    size_t& fit = seeds_that_fit_[depth_];
    while (true) {
      const size_t taken =
          hwy::DivCeil(seeds.size(), hwy::DivCeil(seeds.size(), fit));
      const size_t peak = FillLevels(seeds.first(taken), meter);
      if (meter.gave_up()) return 0;
      if (peak <= capacity_) {
        // Aim at half full: a level that runs over wastes the work on it.
        fit = std::clamp<size_t>(taken * capacity_ / 2 / peak, 1, capacity_);
        return HandOver(meter, sink) ? taken : 0;
      }
      if (taken == 1) throw std::overflow_error("a list of placements is full");
      fit = taken / 2;
    }
  }

 private:
  struct Run {
    uint32_t begin;
    uint32_t size;
  };

  struct Level {
    Level(int n, size_t capacity)
        : placements(capacity + kOverrun), runs(kMaxLines << OddLines(n)) {}

    AlignedBuffer<Placement> placements;
    AlignedBuffer<Run> runs;  // By the set's number, then by its last column.
  };

  // The seeds count as one run.
  static size_t RunsPerSet(size_t filled) {
    return std::max<size_t>(filled, 1);
  }

  // Returns the size of the largest level, or more than the capacity.
  size_t FillLevels(Placements seeds, Meter& meter) {
    std::ranges::copy(seeds, levels_[0].placements.data());
    levels_[0].runs.data()[0] = {0, static_cast<uint32_t>(seeds.size())};
    size_t peak = seeds.size();
    for (size_t filled = 0; filled < depth_ && peak <= capacity_; ++filled) {
      peak = std::max(peak, FillRow(filled));
      if (!meter.Check()) break;
    }
    return peak;
  }

  // Makes the level with one more queen than `filled`. Returns its size, or
  // more than the capacity.
  HWY_NOINLINE size_t FillRow(size_t filled) {
    const Level& children = levels_[(filled + 1) % 2];
    Placement* const begin = children.placements.data();
    size_t size = 0;
    for (const LineSet columns : column_sets_[filled]) {
      const LineSet open = LowBits(OddLines(n_)) ^ columns;
      Placements parents = Gather(filled, columns);
      if (prune_) parents = Prune(parents, filled, open);
      for (const int column : Members(open)) {
        if (size + parents.size() > capacity_) return capacity_ + 1;
        const size_t born =
            (blocked_[filled] >> column & 1) != 0
                ? 0
                : AddQueen(parents, first_squares_[filled] << column,
                           begin + size);
        const size_t run =
            number_[columns | LineSet{1} << column] * (filled + 1) +
            static_cast<size_t>(std::popcount(columns & LowBits(column)));
        children.runs.data()[run] = {static_cast<uint32_t>(size),
                                     static_cast<uint32_t>(born)};
        size += born;
      }
    }
    return size;
  }

  bool HandOver(Meter& meter, Sink sink) {
    for (const LineSet columns : column_sets_[depth_]) {
      const Placements list = Gather(depth_, columns);
      meter.AddNodes(list.size());
      if (!list.empty()) sink(columns, list);
    }
    return meter.Check();
  }

  // Joins a set's runs into one padded list, valid until the next call.
  HWY_INLINE Placements Gather(size_t filled, LineSet columns) {
    // Long strides keep the loop's length, and so its branch, mostly the same.
    constexpr size_t kStride = 32;
    const lanes::Tag<Placement> d;
    const Level& level = levels_[filled % 2];
    const size_t count = RunsPerSet(filled);
    const Run* const runs = level.runs.data() + number_[columns] * count;
    const Run* const next_runs =
        columns == column_sets_[filled].back() ? runs : runs + count;
    Placement* end = list_.data();
    for (size_t r = 0; r < count; ++r) {
      const Run run = runs[r];
      const Placement* const from = level.placements.data() + run.begin;
      const Placement* const next =
          level.placements.data() + next_runs[r].begin;
      size_t i = 0;
      do {
        for (size_t j = 0; j < kStride; j += kPlacementsPerVector) {
          if (j % 8 == 0) hwy::Prefetch(next + i + j);
          hn::StoreU(hn::LoadU(d, from + i + j), d, end + i + j);
        }
        i += kStride;
      } while (i < run.size);
      end += run.size;
    }
    return Pad(list_.data(), end);
  }

  // Drops the placements that leave no square free in a later shared row.
  Placements Prune(Placements list, size_t filled, LineSet open_columns) {
    const lanes::Tag<Placement> d;
    const auto open = hn::Set(d, open_columns);
    Placement* end = list_.data();
    for (size_t i = 0; i < list.size(); i += kPlacementsPerVector) {
      const auto placements = hn::Load(d, list.data() + i);
      auto alive = hn::Eq(open, open);
      for (size_t row = filled; row < depth_; ++row) {
        const auto [rising, falling] = BitsOf(first_squares_[row]);
        const auto attacked = hn::Or(hn::ShiftRightSame(placements, rising),
                                     hn::ShiftRightSame(placements, falling));
        alive = hn::And(alive, hn::Ne(hn::And(attacked, open), open));
      }
      end = lanes::Append(end, placements, alive);
    }
    return Pad(list_.data(), end);
  }

  // Writes to `out` each parent that leaves `square` free, with a queen on it.
  static HWY_INLINE size_t AddQueen(Placements parents, uint64_t square,
                                    Placement* out) {
    const lanes::Tag<Placement> d;
    const auto queen = hn::Set(d, square);
    Placement* end = out;
    for (size_t i = 0; i < parents.size(); i += kPlacementsPerVector) {
      const auto placements = hn::Load(d, parents.data() + i);
      end = lanes::Append(end, hn::Or(placements, queen),
                          lanes::Disjoint(placements, queen));
    }
    return static_cast<size_t>(end - out);
  }

  int n_;
  size_t capacity_;
  size_t depth_ = 0;  // The number of shared rows.
  bool prune_ = false;
  std::array<uint64_t, kMaxLines> first_squares_{};  // In the order filled.
  std::array<LineSet, kMaxLines> blocked_{};         // In the order filled.
  std::array<size_t, kMaxLines> seeds_that_fit_{};   // By depth.
  std::vector<std::vector<LineSet>> column_sets_;    // By size.
  std::vector<uint16_t> number_;  // A set's place in `column_sets_`.
  std::array<Level, 2> levels_;
  AlignedBuffer<Placement> list_;
};

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_QUEENS_SHARED_ROWS_INL_H_

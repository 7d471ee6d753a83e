// Step 3 of a half count, for long lists: a lane for each pair of last rows.
#if defined(BITSOLVE_BITBOARD_QUEENS_LONG_LISTS_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_QUEENS_LONG_LISTS_INL_H_
#undef BITSOLVE_BITBOARD_QUEENS_LONG_LISTS_INL_H_
#else
#define BITSOLVE_BITBOARD_QUEENS_LONG_LISTS_INL_H_
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "bitsolve/bitboard/queens/half_counter.h"
#include "bitsolve/bitboard/queens/placements-inl.h"
#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/bitboard/simd/popcount-inl.h"
#include "bitsolve/bitboard/simd/transpose-inl.h"
#include "bitsolve/core/bits.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {

// Counts the ways to add the last two queens, for one set of even columns. For
// an odd column, a vector tells which of 16 placements leave its square free in
// each of a member's two last rows:
//
//                   member 0          member 1
//     column c   | upper  lower |  | upper  lower |
//     column d   | lower  upper |  | lower  upper |   halves swapped
//
// One AND and one popcount then give the ways to fill c and d for all members.
// A cell is one 32-bit count.
class LongLists {
 public:
  using Word = uint32_t;
  static constexpr size_t kLanes = 1;
  static constexpr uint64_t kMaxCount = hwy::LimitsMax<Word>();

  LongLists(int n, size_t cells)
      : n_(n),
        sums_(SetsOfSize(OddLines(n) / 2, OddLines(n)).size() * kMaxFamily),
        cells_(cells) {}

  void Start(const HalfBoards& boards, const Table& table) {
    boards_ = &boards;
    table_ = table;
    blocks_ = hwy::DivCeil(table.row_sets, kBlock);
    // The sums of sets that are not wanted are added to, and never read.
    std::fill_n(sums_.data(), table.column_sets * blocks_ * kBlock, Word{0});
    if (boards.HasLastPair()) FindRowPairs();
  }

  // Adds placements that lack no queen.
  void AddComplete(LineSet columns, Placements list) {
    *Sums(columns) += static_cast<Word>(list.size());
  }

  // Adds a padded list of placements that lack the last two queens. Returns
  // how many they are.
  size_t AddLastPairs(LineSet columns, Placements list) {
    const Placement* next = list.data();
    for (size_t left = hwy::DivCeil(list.size(), kGroup); left > 0;) {
      // Even rounds: nine groups go as five and four.
      const size_t groups = hwy::DivCeil(left, hwy::DivCeil(left, kMaxGroups));
      Transpose(next, groups);
      CountGroups<kMaxGroups>(groups, columns);
      next += groups * kGroup;
      left -= groups;
    }
    return list.size();
  }

  HWY_NOINLINE void Finish() {
    const Word* const sums = sums_.data();
    const size_t stride = blocks_ * kBlock;
    const size_t column_sets = table_.column_sets;
    // In strips, so that the sums are read from the L1 cache.
    constexpr size_t kStrip = 128;
    for (size_t first = 0; first < column_sets; first += kStrip) {
      const size_t last = std::min(first + kStrip, column_sets);
      for (size_t row = 0; row < table_.row_sets; ++row) {
        Word* const cells = Cells({table_, row});
        for (size_t set = first; set < last; ++set) {
          cells[set] = sums[set * stride + row];
        }
      }
    }
  }

  void Multiply(const Row& a, const Row& b, size_t begin, size_t end,
                std::span<uint64_t> sums) const {
    const Word* const x = Cells(a);
    const Word* const y = Cells(b);
    uint64_t sum = 0;
    for (size_t set = begin; set < end; ++set) sum += uint64_t{x[set]} * y[set];
    sums[0] = sum;
  }

 private:
  static constexpr size_t kBlock = lanes::kLanes<Word>;  // Members in a vector.
  static constexpr size_t kGroup = 16;  // Placements in half a lane.
  static constexpr size_t kMaxGroups = 8;
  static_assert(kGroup <= kPadding && kMaxFamily % kBlock == 0);

  // For each diagonal, which placements of a group take it. The look-ups read
  // past the last one.
  using Planes = std::array<uint16_t, 64 + kMaxLines>;
  using Halves = std::array<uint16_t, 2 * kMaxFamily>;

  Word* Cells(const Row& row) const { return cells_.data() + row.FirstCell(); }

  HWY_INLINE Word* Sums(LineSet columns) const {
    return sums_.data() + boards_->column_index[columns] * blocks_ * kBlock;
  }

  void FindRowPairs() {
    const Diagonals diagonals(n_, boards_->colour);
    const int last_row =
        (boards_->colour == Colour::kLight ? OddLines(n_) : EvenLines(n_)) - 1;
    lowest_ = {BitsOf(diagonals.OnOddColumn(0, 0)).low,
               BitsOf(diagonals.OnOddColumn(last_row, 0)).high};
    for (size_t i = 0; i < table_.row_sets; ++i) {
      const auto [upper, lower] = boards_->LastRows(i);
      rising_[2 * i] = static_cast<uint16_t>(upper);
      rising_[2 * i + 1] = static_cast<uint16_t>(lower);
      falling_[2 * i] = static_cast<uint16_t>(last_row - upper);
      falling_[2 * i + 1] = static_cast<uint16_t>(last_row - lower);
      MarkUnblocked(2 * i, upper);
      MarkUnblocked(2 * i + 1, lower);
      for (int gap = 1; gap < OddLines(n_); ++gap) {
        allowed_[static_cast<size_t>(gap)][i] =
            gap == lower - upper ? 0 : ~Word{0};
      }
    }
  }

  void MarkUnblocked(size_t half, int row) {
    const LineSet blocked =
        boards_->blocks.odd_columns[static_cast<size_t>(row)];
    for (size_t column = 0; column < kMaxLines; ++column)
      unblocked_[column][half] = (blocked >> column & 1) != 0 ? 0 : 0xffff;
  }

  // Fills `planes_`. Group g is every `groups`th placement from the gth on, so
  // that a vector's lanes hold different groups.
  HWY_NOINLINE void Transpose(const Placement* list, size_t groups) {
    const lanes::Tag<Placement> d;
    for (size_t first = 0; first < groups; first += kPlacementsPerVector) {
      std::array<lanes::EightVectors, 2> bits;
#pragma GCC unroll 16
      for (size_t i = 0; i < kGroup; ++i) {
        bits[i / 8][i % 8] = hn::LoadU(d, list + i * groups + first);
      }
      lanes::TransposeBits(bits[0]), lanes::TransposeBytes(bits[0]);
      lanes::TransposeBits(bits[1]), lanes::TransposeBytes(bits[1]);
      // Now byte j of a lane of bits[half][b] is for diagonal 8b + j.
      const lanes::Tag<uint8_t> bytes;
#pragma GCC unroll 8
      for (size_t b = 0; b < 8; ++b) {
        const auto low = hn::BitCast(bytes, bits[0][b]);
        const auto high = hn::BitCast(bytes, bits[1][b]);
        lanes::StoreBlocks(hn::InterleaveLower(bytes, low, high),
                           &planes_[first][8 * b], 2 * sizeof(Planes));
        lanes::StoreBlocks(hn::InterleaveUpper(bytes, low, high),
                           &planes_[first + 1][8 * b], 2 * sizeof(Planes));
      }
    }
  }

  template <size_t kGroups>
  void CountGroups(size_t groups, LineSet columns) {
    if constexpr (kGroups > 1) {
      if (groups < kGroups) return CountGroups<kGroups - 1>(groups, columns);
    }
    for (size_t block = 0; block < blocks_; ++block) {
      AddPairs<kGroups>(columns, block * kBlock);
    }
  }

  template <size_t kGroups>
  HWY_NOINLINE void AddPairs(LineSet taken, size_t first_member) {
    const lanes::Tag<Word> d;
    const lanes::SixteenEntryLookup rising(&rising_[2 * first_member]);
    const lanes::SixteenEntryLookup falling(&falling_[2 * first_member]);
    const LineSet open = LowBits(OddLines(n_)) ^ taken;
    const uint16_t* const indexes = boards_->column_index.data();
    Word* const sums = sums_.data() + first_member;
    const size_t stride = blocks_ * kBlock;
    const BitPair lowest = lowest_;
    std::array<std::array<lanes::Vec<Word>, kGroups>, kMaxLines> swapped;
    std::array<size_t, kMaxLines> lefts;
    size_t passed = 0;
    for (const int column : Members(open)) {
      const auto right = static_cast<size_t>(column);
      const auto unblocked = hn::Load(lanes::Tag<uint16_t>(),
                                      &unblocked_[right][2 * first_member]);
      std::array<lanes::Vec<Word>, kGroups> free;
#pragma GCC unroll 8
      for (size_t g = 0; g < kGroups; ++g) {
        const uint16_t* const planes = planes_[g].data() + right;
        free[g] =
            hn::BitCast(d, hn::AndNot(hn::Or(rising(planes + lowest.low),
                                             falling(planes + lowest.high)),
                                      unblocked));
        swapped[passed][g] = hn::RotateRight<16>(free[g]);
      }
      const uint16_t* const right_indexes =
          indexes + (taken | LineSet{1} << right);
      for (size_t i = 0; i < passed; ++i) {
        const size_t left = lefts[i];
        lanes::BitCounter<Word> ways;
#pragma GCC unroll 8
        for (size_t g = 0; g < kGroups; ++g) {
          ways.Add(hn::And(free[g], swapped[i][g]));
        }
        const auto allowed = hn::Load(d, &allowed_[right - left][first_member]);
        Word* const sum = sums + right_indexes[size_t{1} << left] * stride;
        hn::Store(hn::Add(hn::Load(d, sum), hn::And(ways.Total(), allowed)), d,
                  sum);
      }
      lefts[passed++] = right;
    }
  }

  // By gap between the columns: all ones for the members that allow it.
  alignas(kCacheLineBytes)
      std::array<std::array<Word, kMaxFamily>, kMaxLines> allowed_{};
  // By column: all ones for the halves whose square there is not blocked.
  alignas(kCacheLineBytes) std::array<Halves, kMaxLines> unblocked_{};
  // For each half of each lane, its row's diagonals, counted from `lowest_`.
  alignas(kCacheLineBytes) Halves rising_{};
  alignas(kCacheLineBytes) Halves falling_{};
  alignas(kCacheLineBytes) std::array<Planes, kMaxGroups> planes_{};
  BitPair lowest_{};  // The lowest diagonals that the first odd column is on.
  int n_;
  const HalfBoards* boards_ = nullptr;
  Table table_;
  size_t blocks_ = 0;
  AlignedBuffer<Word> sums_;  // By column set, then by member.
  AlignedBuffer<Word> cells_;
};

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_QUEENS_LONG_LISTS_INL_H_

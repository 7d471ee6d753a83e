// Step 3 of a half count, for short lists: a lane for each set of even columns.
#if defined(BITSOLVE_BITBOARD_QUEENS_SHORT_LISTS_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_QUEENS_SHORT_LISTS_INL_H_
#undef BITSOLVE_BITBOARD_QUEENS_SHORT_LISTS_INL_H_
#else
#define BITSOLVE_BITBOARD_QUEENS_SHORT_LISTS_INL_H_
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "bitsolve/bitboard/queens/half_counter.h"
#include "bitsolve/bitboard/queens/slices-inl.h"
#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/bitboard/simd/popcount-inl.h"
#include "bitsolve/core/bits.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {

// Counts the ways to add the last two queens. One set of even columns has too
// few placements to fill a vector, so each gets 16 bits of it, and a cell is a
// vector of 16-bit counts.
class ShortLists {
 public:
  using Word = Slicer::Word;
  static constexpr size_t kLanes = Slicer::kLanes;
  static constexpr uint64_t kMaxCount = hwy::LimitsMax<Word>();

  ShortLists(int n, size_t cells) : slicer_(n), cells_(cells * kLanes), n_(n) {}

  void Start(const HalfBoards& boards, const Table& table) {
    boards_ = &boards;
    table_ = table;
    std::fill_n(Cells({table, 0}), table.Cells() * kLanes, Word{0});
    if (boards.HasLastPair()) FindRowPairs();
  }

  // Adds placements that lack no queen.
  void AddComplete(LineSet columns, Placements list) {
    const size_t index = boards_->column_index[columns];
    if (index >= table_.column_sets) return;
    Word* const cell = Cells({table_, 0}) + index * kLanes;
    for (const Placement placement : list) ++cell[placement >> kLaneShift];
  }

  // Adds placements that lack the last two queens. Returns the most that one
  // lane has of them, or more.
  size_t AddLastPairs(LineSet columns, Placements list) {
    FindColumnPairs(columns);
    size_t heights = 0;
    while (!list.empty()) {
      const size_t dealt = std::min(list.size(), Slicer::kMaxList);
      const size_t height = slicer_.Deal(list.first(dealt));
      for (size_t base = 0; base < height;) {
        size_t slices = 0;
        for (; slices < kMaxSlices && base < height; base += Slicer::kDepth) {
          slicer_.Cut(base, slice_);
          FindFreeSquares(free_[slices]);
          if (blocked_rows_ != 0) ClearBlockedSquares(free_[slices]);
          ++slices;
        }
        AddPairs(slices);
      }
      heights += height;
      list = list.subspan(dealt);
    }
    return heights;
  }

  void Finish() {}

  void Multiply(const Row& a, const Row& b, size_t begin, size_t end,
                std::span<uint64_t> sums) const {
    // Lane i of `part[p]` sums the pth word of the ith 64 bits.
    constexpr size_t kParts = sizeof(uint64_t) / sizeof(Word);
    const lanes::Tag<Word> words;
    const lanes::Tag<uint64_t> d;
    std::array<lanes::Vec<uint64_t>, kParts> part;
    part.fill(hn::Zero(d));
    for (size_t set = begin; set < end; ++set) {
      auto x = hn::BitCast(d, hn::Load(words, Cells(a) + set * kLanes));
      auto y = hn::BitCast(d, hn::Load(words, Cells(b) + set * kLanes));
      for (auto& sum : part) {
        sum = hn::Add(sum, hn::MulEven(EvenWords(x), EvenWords(y)));
        x = hn::ShiftRight<8 * sizeof(Word)>(x);
        y = hn::ShiftRight<8 * sizeof(Word)>(y);
      }
    }
    for (size_t p = 0; p < kParts; ++p) {
      std::array<uint64_t, kLanes / kParts> totals;
      hn::StoreU(part[p], d, totals.data());
      for (size_t i = 0; i < totals.size(); ++i)
        sums[i * kParts + p] = totals[i];
    }
  }

 private:
  // The slices that are counted at once. Their bitsets must fit the L1 cache.
  static constexpr size_t kMaxSlices = 4;
  static constexpr size_t kMaxColumns = OddLines(kMaxShortListsSize);
  static constexpr size_t kMaxColumnPairs =
      hwy::RoundUpTo(kMaxColumns * (kMaxColumns - 1) / 2, kLanes);

  // The placements that leave each square of a row free, by open column.
  using FreeRow = std::array<lanes::Vec<Word>, kMaxColumns>;
  using FreeSquares = std::array<FreeRow, kMaxLines>;
  // For each pair of open columns, in the order (0 1) (0 2) (1 2) (0 3) ...
  using ByColumnPair = std::array<uint16_t, kMaxColumnPairs>;

  Word* Cells(const Row& row) const {
    return cells_.data() + row.FirstCell() * kLanes;
  }

  static HWY_INLINE lanes::Vec<uint32_t> EvenWords(lanes::Vec<uint64_t> v) {
    const lanes::Tag<uint32_t> d;
    return hn::And(hn::BitCast(d, v), hn::Set(d, hwy::LimitsMax<Word>()));
  }

  void FindRowPairs() {
    last_rows_ = 0;
    for (size_t i = 0; i < table_.row_sets; ++i) {
      last_rows_ |= boards_->row_sets[i] ^ boards_->shared_rows;
      row_pairs_[i] = boards_->LastRows(i);
    }
    blocked_rows_ = 0;
    const Diagonals diagonals(n_, boards_->colour);
    for (const int row : Members(last_rows_)) {
      if (boards_->blocks.odd_columns[static_cast<size_t>(row)] != 0)
        blocked_rows_ |= LineSet{1} << row;
      first_squares_[static_cast<size_t>(row)] =
          BitsOf(diagonals.OnOddColumn(row, 0));
    }
  }

  // Fills `targets_`. A pair whose ways are not wanted, or attack each other,
  // adds them to a spare cell: a branch would mispredict.
  HWY_NOINLINE void FindColumnPairs(LineSet taken) {
    open_ = LowBits(OddLines(n_)) ^ taken;
    open_count_ = 0;
    alignas(kCacheLineBytes) ByColumnPair indexes;
    alignas(kCacheLineBytes) ByColumnPair gaps;
    size_t pairs = 0;
    for (const int right : Members(open_)) {
      const auto with_right =
          boards_->column_index.subspan(taken | LineSet{1} << right);
      for (const int left : std::span(open_columns_).first(open_count_)) {
        indexes[pairs] = with_right[size_t{1} << left];
        gaps[pairs++] = static_cast<uint16_t>(right - left);
      }
      open_columns_[open_count_++] = right;
    }
    const lanes::Tag<Word> d;
    const auto wanted = hn::Set(d, static_cast<Word>(table_.column_sets));
    const auto spare = hn::Add(
        wanted, hn::And(hn::Iota(d, 0), hn::Set(d, Table::kSpareCells - 1)));
    const int lines = EvenLines(n_);
    for (size_t i = 0; i < pairs; i += kLanes) {
      const auto index = hn::Load(d, &indexes[i]);
      const auto target = hn::IfThenElse(hn::Lt(index, wanted), index, spare);
      for (Word gap = 1; gap < lines; ++gap) {
        const auto attack = hn::Eq(hn::Load(d, &gaps[i]), hn::Set(d, gap));
        hn::Store(hn::IfThenElse(attack, spare, target), d, &targets_[gap][i]);
      }
    }
  }

  HWY_NOINLINE void FindFreeSquares(FreeSquares& squares) const {
    const auto present = slice_.present;
    const size_t columns = open_count_;
    for (const int row : Members(last_rows_)) {
      const auto [rising, falling] = first_squares_[static_cast<size_t>(row)];
      FreeRow& free = squares[static_cast<size_t>(row)];
      for (size_t i = 0; i < columns; ++i) {
        const auto* const taken = slice_.taken.data() + open_columns_[i];
        free[i] = hn::AndNot(hn::Or(taken[rising], taken[falling]), present);
      }
    }
  }

  HWY_NOINLINE void ClearBlockedSquares(FreeSquares& squares) const {
    for (const int row : Members(blocked_rows_)) {
      const auto index = static_cast<size_t>(row);
      for (const int column :
           Members(open_ & boards_->blocks.odd_columns[index])) {
        const int place = std::popcount(open_ & LowBits(column));
        squares[index][static_cast<size_t>(place)] =
            hn::Zero(lanes::Tag<Word>());
      }
    }
  }

  HWY_NOINLINE void AddPairs(size_t slices) const {
    const size_t columns = open_count_;
    const size_t row_words = table_.RowCells() * kLanes;
    Word* cells = Cells({table_, 0});
    for (const auto [upper, lower] :
         std::span(row_pairs_).first(table_.row_sets)) {
      for (const FreeSquares& free : std::span(free_).first(slices)) {
        AddRowPair(free[static_cast<size_t>(upper)],
                   free[static_cast<size_t>(lower)], columns,
                   targets_[static_cast<size_t>(lower - upper)].data(), cells);
      }
      cells += row_words;
    }
  }

  // Unrolled in full, so that both rows can stay in registers.
  static HWY_INLINE void AddRowPair(const FreeRow& upper_row,
                                    const FreeRow& lower_row, size_t columns,
                                    const uint16_t* target, Word* cells) {
    const lanes::Tag<Word> d;
    constexpr bool kHeld = lanes::kRegisters >= 2 * kMaxColumns;
    FreeRow upper;
    FreeRow lower;
#pragma GCC unroll 16
    for (size_t right = 0; right < kMaxColumns; ++right) {
      if (right == columns) return;
      upper[right] = upper_row[right];
      lower[right] = lower_row[right];
#pragma GCC unroll 16
      for (size_t left = 0; left < right; ++left) {
        lanes::BitCounter<Word> ways;
        ways.Add(hn::And((kHeld ? upper : upper_row)[left], lower[right]));
        ways.Add(hn::And((kHeld ? lower : lower_row)[left], upper[right]));
        Word* const cell = cells + *target++ * kLanes;
        hn::Store(hn::Add(hn::Load(d, cell), ways.Total()), d, cell);
      }
    }
  }

  Slicer slicer_;
  // By the gap between the two rows: the cell of each pair of columns.
  alignas(kCacheLineBytes) std::array<ByColumnPair, kMaxLines> targets_{};
  Slice slice_;
  std::array<FreeSquares, kMaxSlices> free_;
  const HalfBoards* boards_ = nullptr;
  Table table_;
  size_t open_count_ = 0;
  AlignedBuffer<Word> cells_;
  int n_;
  LineSet last_rows_ = 0;
  LineSet blocked_rows_ = 0;  // Those of them that have a blocked square.
  LineSet open_ = 0;
  std::array<int, kMaxColumns> open_columns_{};
  std::array<BitPair, kMaxLines> first_squares_{};  // By row.
  std::array<BitPair, kMaxFamily> row_pairs_{};
};

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_QUEENS_SHORT_LISTS_INL_H_

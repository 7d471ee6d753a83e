// Step 1 of a half count: every placement on even columns.
#if defined(BITSOLVE_BITBOARD_QUEENS_SEEDS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_QUEENS_SEEDS_INL_H_
#undef BITSOLVE_BITBOARD_QUEENS_SEEDS_INL_H_
#else
#define BITSOLVE_BITBOARD_QUEENS_SEEDS_INL_H_
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "absl/functional/function_ref.h"
#include "bitsolve/bitboard/queens/half_counter.h"
#include "bitsolve/bitboard/queens/placements-inl.h"
#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/core/bits.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {

// Several walkers go through the same permutations of "slots" side by side,
// each with its own column in each slot, so that none needs a branch. There is
// a walker for each lane or, with just one lane, for each first queen.
template <size_t kLanes>
class Seeds {
 public:
  // Takes a list of seeds, and returns false to end the walk.
  using Sink = absl::FunctionRef<bool(Placements)>;

  Seeds(int n, size_t capacity) : n_(n), buffer_(capacity + kWalkers) {}

  // Hands the seeds to `sink` in lists of about the capacity at most.
  void Generate(const HalfBoards& boards, Meter& meter, Sink sink) {
    end_ = buffer_.data();
    rows_ = 0;
    const Diagonals diagonals(n_, boards.colour);
    for (const int row : Members(boards.seed_rows)) {
      blocked_[rows_] = boards.blocks.even_columns[static_cast<size_t>(row)];
      first_squares_[rows_++] = diagonals.OnEvenColumn(row, 0);
    }
    const bool finished = kLanes == 1 && rows_ > 0
                              ? WalkByFirstQueen(boards, meter, sink)
                              : WalkByLane(boards, meter, sink);
    if (finished) Flush(sink);
  }

 private:
  static constexpr size_t kWalkers = std::max<size_t>(kLanes, 8);
  static constexpr size_t kVectors = kWalkers / kPlacementsPerVector;
  static constexpr uint32_t kStepsPerCheck = 1 << 14;

  struct alignas(kCacheLineBytes) ByWalker : std::array<uint64_t, kWalkers> {
    HWY_INLINE PlacementVec Vector(size_t v) const {
      return hn::Load(lanes::Tag<Placement>(),
                      this->data() + v * kPlacementsPerVector);
    }
    HWY_INLINE void SetVector(size_t v, PlacementVec words) {
      hn::Store(words, lanes::Tag<Placement>(),
                this->data() + v * kPlacementsPerVector);
    }
  };

  bool WalkByLane(const HalfBoards& boards, Meter& meter, Sink sink) {
    ByWalker start;
    start.fill(kDead);
    for (size_t lane = 0; lane < boards.seed_columns.size(); ++lane) {
      start[lane] = Placement{lane} << kLaneShift;
      SetColumns(lane, boards.seed_columns[lane]);
    }
    return Walk(0, start, meter, sink);
  }

  bool WalkByFirstQueen(const HalfBoards& boards, Meter& meter, Sink sink) {
    const LineSet columns = boards.seed_columns.front();
    for (LineSet rest = columns; rest != 0;) {
      ByWalker start;
      start.fill(kDead);
      for (size_t walker = 0; walker < kWalkers && rest != 0; ++walker) {
        if ((blocked_[0] & LowestBit(rest)) == 0)
          start[walker] = first_squares_[0] << std::countr_zero(rest);
        SetColumns(walker, columns ^ LowestBit(rest));
        rest = WithoutLowestBit(rest);
      }
      if (!Walk(1, start, meter, sink)) return false;
    }
    return true;
  }

  void SetColumns(size_t walker, LineSet columns) {
    size_t slot = 0;
    for (const int column : Members(columns)) {
      columns_[slot++][walker] = static_cast<uint64_t>(column);
    }
  }

  // Fills the rows from number `row` on.
  bool Walk(size_t row, const ByWalker& start, Meter& meter, Sink sink) {
    const lanes::Tag<Placement> d;
    const size_t slots = rows_ - row;
    for (size_t r = row; r < rows_; ++r) {
      for (size_t slot = 0; slot < slots; ++slot) {
        for (size_t v = 0; v < kVectors; ++v) {
          const auto column = columns_[slot].Vector(v);
          const auto blocked = hn::TestBit(
              hn::Shr(hn::Set(d, blocked_[r]), column), hn::Set(d, 1));
          squares_[r][slot].SetVector(
              v,
              hn::IfThenElse(blocked, hn::Set(d, kDead),
                             hn::Shl(hn::Set(d, first_squares_[r]), column)));
        }
      }
    }
    // The last two queens go on together. Where they clash, they are dead.
    for (size_t a = 0; a < slots && slots > 2; ++a) {
      for (size_t b = 0; b < slots; ++b) {
        AddQueen(squares_[rows_ - 2][a], squares_[rows_ - 1][b],
                 last_two_[a][b]);
      }
    }
    return Place(row, LowBits(static_cast<int>(slots)), start, meter, sink);
  }

  // Kills the walkers that don't leave their square free. Returns whether any
  // is left.
  static HWY_INLINE bool AddQueen(const ByWalker& placements,
                                  const ByWalker& squares, ByWalker& out) {
    const lanes::Tag<Placement> d;
    const auto dead = hn::Set(d, kDead);
    auto common = dead;
    for (size_t v = 0; v < kVectors; ++v) {
      const auto old = placements.Vector(v);
      const auto next = hn::IfThenElse(lanes::Disjoint(old, squares.Vector(v)),
                                       hn::Or(old, squares.Vector(v)), dead);
      out.SetVector(v, next);
      common = hn::And(common, next);
    }
    return !hn::AllTrue(d, hn::Eq(common, dead));
  }

  bool Place(size_t row, LineSet slots, const ByWalker& placements,
             Meter& meter, Sink sink) {
    if (slots == 0) return Emit(placements, sink);
    if (++steps_ % kStepsPerCheck == 0 && !meter.Check()) return false;
    for (const int slot : Members(slots)) {
      ByWalker next;
      const bool any_left =
          AddQueen(placements, squares_[row][static_cast<size_t>(slot)], next);
      const LineSet rest = slots ^ LineSet { 1 } << slot;
      if (row + 3 == rows_) {
        const auto [a, b] = BitsOf(rest);
        if (!EmitWith(next, a, b, sink) || !EmitWith(next, b, a, sink)) {
          return false;
        }
      } else if (any_left && !Place(row + 1, rest, next, meter, sink)) {
        return false;
      }
    }
    return true;
  }

  bool Emit(const ByWalker& placements, Sink sink) {
    end_ = std::ranges::remove_copy(placements, end_, kDead).out;
    return FlushIfFull(sink);
  }

  // Emits placements that have a queen already, with the last two in these
  // slots.
  HWY_INLINE bool EmitWith(const ByWalker& placements, int a, int b,
                           Sink sink) {
    const ByWalker& queens =
        last_two_[static_cast<size_t>(a)][static_cast<size_t>(b)];
    Placement* end = end_;
    for (size_t v = 0; v < kVectors; ++v) {
      const auto old = placements.Vector(v);
      const auto added = queens.Vector(v);
      end = lanes::Append(end, hn::Or(old, added), lanes::Disjoint(old, added));
    }
    end_ = end;
    return FlushIfFull(sink);
  }

  HWY_INLINE bool FlushIfFull(Sink sink) {
    return end_ + kWalkers <= buffer_.data() + buffer_.size() || Flush(sink);
  }

  bool Flush(Sink sink) {
    return sink(
        Placements(buffer_.data(), std::exchange(end_, buffer_.data())));
  }

  using BySlot = std::array<ByWalker, kMaxLines>;

  BySlot columns_{};
  std::array<BySlot, kMaxLines> squares_;            // By row.
  std::array<BySlot, kMaxLines> last_two_;           // By the slots of the two.
  std::array<uint64_t, kMaxLines> first_squares_{};  // By row.
  std::array<LineSet, kMaxLines> blocked_{};         // By row.
  size_t rows_ = 0;
  int n_;
  uint32_t steps_ = 0;
  AlignedBuffer<Placement> buffer_;
  Placement* end_ = nullptr;
};

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_QUEENS_SEEDS_INL_H_

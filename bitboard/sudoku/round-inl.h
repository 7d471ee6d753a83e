// One branch-free round of deductions, on a different puzzle in each lane.
#if defined(BITSOLVE_BITBOARD_SUDOKU_ROUND_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SUDOKU_ROUND_INL_H_
#undef BITSOLVE_BITBOARD_SUDOKU_ROUND_INL_H_
#else
#define BITSOLVE_BITBOARD_SUDOKU_ROUND_INL_H_
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include "bitsolve/bitboard/simd/words-inl.h"
#include "bitsolve/bitboard/sudoku/bands.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::sudoku::bands::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
namespace lanes = simd::HWY_NAMESPACE;

inline constexpr size_t kLanes = lanes::kLanes<uint32_t>;
using Words = lanes::Vec<uint32_t>;

// A word of each lane's state.
struct alignas(kLanes * sizeof(uint32_t)) LaneWords
    : std::array<uint32_t, kLanes> {
  HWY_INLINE Words Load() const {
    return hn::Load(lanes::Tag<uint32_t>(), data());
  }
  HWY_INLINE void Store(Words words) {
    hn::Store(words, lanes::Tag<uint32_t>(), data());
  }
};

using States = std::array<LaneWords, kWords>;

struct Outcome {
  std::array<LaneWords, kBands>
      pairs;  // The cells with exactly two candidates.
  // A bit for each lane. The other lanes have solved a cell, and go on.
  uint32_t failed;
  uint32_t solved;
  uint32_t stalled;
};

HWY_INLINE Words All(uint32_t word) {
  return hn::Set(lanes::Tag<uint32_t>(), word);
}

HWY_INLINE uint32_t ZeroLanes(Words w) {
  return lanes::BitsOfMask(lanes::Tag<uint32_t>(), w == All(0));
}

// Subtracts one from each row, and sets the guard of each row that is not
// empty.
HWY_INLINE Words DecrementRows(Words w) { return w + All(kAllCells); }

// All cells of the rows whose guard is set.
HWY_INLINE Words GuardedRows(Words w) {
  const Words guards = w & All(kGuards);
  return guards - hn::ShiftRight<9>(guards);
}

// A mini is three cells kStep bits apart, the first of them in kStarts. A
// digit's minis make three 3x3 matrices, whose columns Rotate cycles.
struct MiniRows {
  static constexpr int kStep = 1;
  static constexpr uint32_t kStarts = kMiniRowStarts;
  static HWY_INLINE Words Rotate(Words w) {
    return lanes::SelectBits(0b111'111 * kColumn, hn::ShiftRight<3>(w),
                             hn::ShiftLeft<6>(w));
  }
};

struct MiniColumns {
  static constexpr int kStep = 10;
  static constexpr uint32_t kStarts = kRow;
  static HWY_INLINE Words Rotate(Words w) {
    return lanes::SelectBits(0b11 * kMiniRowStarts, hn::ShiftRight<1>(w),
                             hn::ShiftLeft<2>(w));
  }
};

// Which of a digit's minis are not empty, with band b in kStarts << b * kStep.
template <class Minis>
HWY_INLINE Words OccupiedMinis(Words top, Words middle, Words bottom) {
  constexpr int kStep = Minis::kStep;
  top = top | hn::ShiftRight<kStep>(top) | hn::ShiftRight<2 * kStep>(top);
  middle =
      middle | hn::ShiftLeft<kStep>(middle) | hn::ShiftRight<kStep>(middle);
  bottom =
      bottom | hn::ShiftLeft<kStep>(bottom) | hn::ShiftLeft<2 * kStep>(bottom);
  return lanes::SelectBits(
      Minis::kStarts, top,
      lanes::SelectBits(Minis::kStarts << kStep, middle, bottom));
}

// The entries whose complementary 2x2 matrix has a full diagonal.
template <class Minis>
HWY_INLINE Words Matchable(Words matrices) {
  const Words next =
      lanes::FunnelRight<12>(matrices, hn::ShiftLeft<2>(matrices));
  const Words last =
      lanes::FunnelRight<22>(matrices, hn::ShiftLeft<2>(matrices));
  return Minis::Rotate((next & Minis::Rotate(last)) |
                       (last & Minis::Rotate(next)));
}

// A digit takes one mini-row in each row and each box of a band: a perfect
// matching in the matrix of its occupied mini-rows. The same holds for its
// mini-columns in a stack. This drops the minis that are in no such matching.
// It covers locked candidates, and narrows hidden singles to one cell of a row.
template <class Minis>
HWY_INLINE void KeepMatchableMinis(States& state) {
  constexpr int kStep = Minis::kStep;
  const Words whole_mini = All(lanes::Opaque(1 | 1 << kStep | 1 << 2 * kStep));
  std::array<Words, kDigits> minis;
#pragma GCC unroll 9
  for (size_t d = 0; d < kDigits; ++d) {
    minis[d] =
        OccupiedMinis<Minis>(state[Word(d, 0)].Load(), state[Word(d, 1)].Load(),
                             state[Word(d, 2)].Load());
  }
#pragma GCC unroll 9
  for (Words& matrices : minis) matrices = Matchable<Minis>(matrices);
#pragma GCC unroll 9
  for (size_t d = 0; d < kDigits; ++d) {
    const auto keep = [&](size_t band, Words starts) HWY_ATTR {
      LaneWords& cells = state[Word(d, band)];
      cells.Store(cells.Load() & ((starts & All(Minis::kStarts)) * whole_mini));
    };
    keep(0, minis[d]);
    keep(1, hn::ShiftRight<kStep>(minis[d]));
    keep(2, hn::ShiftRight<2 * kStep>(minis[d]));
  }
}

// A solved cell clears its digit from the rest of its row; the matchings then
// clear its box and column. Of two such cells in a row only the first is kept,
// so a duplicate leaves a cell with no candidate.
HWY_INLINE void ClearSolvedRows(States& state, size_t band) {
  const Words unsolved = state[Word(kUnsolved, band)].Load();
#pragma GCC unroll 9
  for (size_t d = 0; d < kDigits; ++d) {
    const Words cells = state[Word(d, band)].Load();
    const Words solved = hn::AndNot(unsolved, cells);
    const Words less = DecrementRows(solved);
    state[Word(d, band)].Store(hn::AndNot(GuardedRows(less), cells) |
                               hn::AndNot(less, solved));
  }
}

// Gives each digit the cells that are its only place in a row, then counts the
// candidates of each cell. Returns bits in the lanes with a contradiction.
HWY_INLINE Words SettleCells(States& state, size_t band, LaneWords& pairs) {
  std::array<Words, kDigits> alone;
  Words taken = All(0);
  Words live_rows = All(kGuards);
#pragma GCC unroll 9
  for (size_t d = 0; d < kDigits; ++d) {
    const Words cells = state[Word(d, band)].Load();
    const Words less = DecrementRows(cells);
    alone[d] = cells & GuardedRows(All(kGuards) - (cells & less));
    taken = taken | alone[d];
    live_rows = live_rows & less;
  }
  Words one = All(0);  // The cells with at least that many candidates.
  Words two = All(0);
  Words three = All(0);
#pragma GCC unroll 9
  for (size_t d = 0; d < kDigits; ++d) {
    const Words cells =
        hn::AndNot(taken, state[Word(d, band)].Load()) | alone[d];
    state[Word(d, band)].Store(cells);
    three = three | (two & cells);
    two = two | (one & cells);
    one = one | cells;
  }
  state[Word(kUnsolved, band)].Store(two);
  pairs.Store(hn::AndNot(three, two));
  return (one ^ All(kAllCells)) | (live_rows ^ All(kGuards)) | (taken & two);
}

// A full grid is a solution once it has survived a whole round.
HWY_NOINLINE inline void RunRound(States& HWY_RESTRICT state,
                                  Outcome& HWY_RESTRICT outcome) {
#pragma GCC unroll 3
  for (size_t band = 0; band < kBands; ++band) ClearSolvedRows(state, band);
  KeepMatchableMinis<MiniRows>(state);
  KeepMatchableMinis<MiniColumns>(state);
  Words contradiction = All(0);
  Words was_unsolved = All(0);
  Words progress = All(0);
#pragma GCC unroll 3
  for (size_t band = 0; band < kBands; ++band) {
    const Words before = state[Word(kUnsolved, band)].Load();
    contradiction =
        contradiction | SettleCells(state, band, outcome.pairs[band]);
    was_unsolved = was_unsolved | before;
    progress = progress | (before ^ state[Word(kUnsolved, band)].Load());
  }
  outcome.failed = ~ZeroLanes(contradiction);
  outcome.solved = ZeroLanes(contradiction | was_unsolved);
  outcome.stalled = ZeroLanes(contradiction | progress) & ~outcome.solved;
}

}  // namespace bitsolve::sudoku::bands::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SUDOKU_ROUND_INL_H_

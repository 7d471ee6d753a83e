#include "bitsolve/bitboard/sudoku/bands.h"

#include "bitsolve/bitboard/sudoku/matching.h"

namespace bitsolve::sudoku::bands {
namespace {

constexpr Shape kShape(9);

}  // namespace

State StateOf(const Puzzle& puzzle) {
  State state{};
  for (size_t cell = 0; cell < kShape.cells(); ++cell) {
    for (const int digit : Members(puzzle.Allowed(cell))) {
      state[Word(static_cast<size_t>(digit), BandOf(cell))] |= BitOf(cell);
    }
    state[Word(kUnsolved, BandOf(cell))] |= BitOf(cell);
  }
  return state;
}

std::array<uint32_t, kBands> FewestCandidates(const State& state) {
  using Cells = std::array<uint32_t, kBands>;
  std::array<Cells, kDigits + 2> at_least = {
      {{kAllCells, kAllCells, kAllCells}}};
  for (size_t digit = 0; digit < kDigits; ++digit) {
    for (size_t n = digit + 1; n > 0; --n) {
      for (size_t b = 0; b < kBands; ++b)
        at_least[n][b] |= at_least[n - 1][b] & state[Word(digit, b)];
    }
  }
  Cells cells{};
  for (size_t n = 3; cells == Cells{}; ++n) {
    for (size_t b = 0; b < kBands; ++b)
      cells[b] = at_least[n][b] & ~at_least[n + 1][b];
  }
  return cells;
}

bool UnitsCanBeFilled(const State& state) {
  std::array<DigitSet, kShape.cells()> candidates{};
  for (size_t cell = 0; cell < candidates.size(); ++cell) {
    for (size_t digit = 0; digit < kDigits; ++digit) {
      if ((state[Word(digit, BandOf(cell))] & BitOf(cell)) != 0)
        candidates[cell] |= DigitSet{1} << digit;
    }
  }
  return sudoku::UnitsCanBeFilled(kShape, candidates);
}

}  // namespace bitsolve::sudoku::bands

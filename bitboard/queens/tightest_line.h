// What the searches that fill a board's tightest line first have in common.
//
// They branch on the row or column with the least free squares for each time
// that it has run out of them.
#ifndef BITSOLVE_BITBOARD_QUEENS_TIGHTEST_LINE_H_
#define BITSOLVE_BITBOARD_QUEENS_TIGHTEST_LINE_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/queens/board.h"
#include "bitsolve/core/random.h"
#include "bitsolve/core/search.h"

namespace bitsolve::queens {

struct Move {
  uint16_t row;
  uint16_t column;
};

using Moves = absl::InlinedVector<Move, 16>;

// They steer a search, and never change what it finds in all.
class LineFailures {
 public:
  explicit LineFailures(size_t lines)
      : failures_(lines, 1), scales_(lines, kUnit) {}

  // Falls as the line fails. Times a count up to 1,024, it fits 31 bits.
  int32_t scale(size_t line) const { return scales_[line]; }

  void Add(size_t line) {
    scales_[line] = kUnit / ++failures_[line];
    if (failures_[line] < kMost) return;
    for (size_t other = 0; other < failures_.size(); ++other) {
      failures_[other] = (failures_[other] + 1) / 2;
      scales_[other] = kUnit / failures_[other];
    }
  }

 private:
  static constexpr int32_t kUnit = 1 << 20;
  static constexpr int32_t kMost = 1 << 12;

  std::vector<int32_t> failures_;
  std::vector<int32_t> scales_;
};

// Tries at most `budget` moves in random order, and lowers that.
template <Problem P>
bool Descend(P& board, uint64_t& budget, Solution& solution, Random& random,
             Meter& meter) {
  if (board.Complete()) {
    solution = board.solution();
    return true;
  }
  Moves moves = board.Choices();
  random.Shuffle(std::span(moves));
  for (const Move move : moves) {
    if (!meter.Visit() || (budget % 1024 == 0 && !meter.Check())) budget = 0;
    if (budget == 0) return false;
    --budget;
    board.Apply(move);
    const bool found = Descend(board, budget, solution, random, meter);
    board.Undo(move);
    if (found) return true;
  }
  return false;
}

// Any solution with the queens placed so far, which stay as they are. Returns
// nothing if there is none, or the meter gave up.
template <Problem P>
std::optional<Solution> FindSolution(P& board, Random& random, Meter& meter) {
  // Short tries escape an early mistake on a roomy board. A tight one needs a
  // whole search, so the rounds grow fast, and have ever fewer tries.
  constexpr uint64_t kGrowth = 32;
  constexpr uint64_t kEndless = uint64_t{1} << 58;
  uint64_t allowed = 2 * board.size() + 100;
  uint64_t tries = board.size() / 4 + 1;
  for (uint64_t tried = 0; !meter.gave_up(); ++tried) {
    if (tried >= tries) {
      allowed = std::min(allowed * kGrowth, kEndless);
      tries = tries / kGrowth + 1;
      tried = 0;
    }
    uint64_t budget = allowed;
    Solution solution;
    if (Descend(board, budget, solution, random, meter)) return solution;
    if (budget > 0) break;
  }
  return std::nullopt;
}

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_TIGHTEST_LINE_H_

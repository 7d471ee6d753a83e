#include "bitsolve/bitboard/maze/route.h"

#include <array>
#include <bit>

namespace bitsolve::maze {
namespace {

using Cell = Passages::Cell;

// What a flood knows of the regions that each move leads into.
class Regions {
 public:
  void Add(int move) {
    joined_[Index(move)] = 1U << move;
    waiting_[Index(move)] = 1;
    ++growing_;
  }

  void Grow(int move) { ++waiting_[Leader(move)]; }
  void Finish(int move) { growing_ -= --waiting_[Leader(move)] == 0 ? 1 : 0; }

  // Both are still growing, or they would have met before.
  void Join(int a, int b) {
    if (Of(a) == Of(b)) return;
    const size_t waiting = waiting_[Leader(a)] + waiting_[Leader(b)];
    const unsigned both = Of(a) | Of(b);
    for (const int move : Members(both)) joined_[Index(move)] = both;
    waiting_[Leader(a)] = waiting;
    --growing_;
  }

  int growing() const { return growing_; }

  // The moves that lead into the same region.
  unsigned Of(int move) const { return joined_[Index(move)]; }

 private:
  static size_t Index(int move) { return static_cast<size_t>(move); }
  size_t Leader(int move) const { return Index(std::countr_zero(Of(move))); }

  std::array<unsigned, 4> joined_{};
  std::array<size_t, 4> waiting_{};  // Cells in the queue, by lowest move.
  int growing_ = 0;
};

constexpr int kFirstMark = 2;  // For the cells that move 0 leads to.

}  // namespace

unsigned Route::MovesToTheEnd(unsigned onward) const {
  const uint8_t* const head = &free_.open[head_];
  const uint8_t* const above = head - free_.stride;
  const uint8_t* const below = head + free_.stride;
  const unsigned moves = onward | head[-1] * 2U | above[0] * 8U;
  // The end can be reached from here, so it can from all neighbours if corners
  // join them.
  const int joins =
      (above[0] & above[1] & head[1]) + (head[1] & below[1] & below[0]) +
      (below[0] & below[-1] & head[-1]) + (head[-1] & above[-1] & above[0]);
  return std::popcount(moves) - joins <= 1 ? moves : FloodFrom(moves);
}

// Floods from each neighbour at once, until only one region still grows. That
// costs about as much as the smaller regions, however large the last one is.
unsigned Route::FloodFrom(unsigned moves) const {
  uint8_t* const open = free_.open.data();
  Regions regions;
  const auto mark = [&](Cell cell, int move) {
    open[cell] = static_cast<uint8_t>(kFirstMark + move);
    queue_.push_back(cell);
  };
  for (const int move : Members(moves)) {
    regions.Add(move);
    mark(head_ + free_.steps[static_cast<size_t>(move)], move);
  }
  size_t next = 0;
  for (; regions.growing() > 1; ++next) {
    const Cell cell = queue_[next];
    const int move = open[cell] - kFirstMark;
    for (const Cell step : free_.steps) {
      const int beside = open[cell + step];
      if (beside >= kFirstMark) regions.Join(move, beside - kFirstMark);
      if (beside != 1) continue;
      regions.Grow(move);
      mark(cell + step, move);
    }
    regions.Finish(move);
  }
  // If no flood has met the end, the region that still grows has it.
  const Cell known = open[free_.end] >= kFirstMark ? free_.end : queue_[next];
  const unsigned useful = regions.Of(open[known] - kFirstMark);
  for (const Cell cell : queue_) open[cell] = 1;
  queue_.clear();
  return useful;
}

}  // namespace bitsolve::maze

#include "bitsolve/bitboard/queens/large_board.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace bitsolve::queens {
namespace {

// Is added to the count of a line that has its queen.
constexpr int32_t kFilled = 1 << 10;

}  // namespace

LargeBoard::LargeBoard(const Board& board)
    : n_(board.size()), free_(n_ * n_), counts_(2 * n_), failures_(2 * n_) {
  Lines lines(6 * n_);
  size_t squares = 0;
  for (uint16_t row = 0; row < static_cast<uint16_t>(n_); ++row) {
    for (uint16_t column = 0; column < static_cast<uint16_t>(n_); ++column) {
      if (board.at(row, column) == Cell::kBlocked) continue;
      for (const size_t line : LinesOf(n_, {row, column}))
        lines[line].push_back({row, column});
      free_[row * n_ + column] = 1;
      ++counts_[row], ++counts_[n_ + column], ++squares;
    }
  }
  lines_ = std::make_shared<const Lines>(std::move(lines));
  trail_.resize(squares + 1);
}

Moves LargeBoard::Choices() const {
  const auto urgency = [&](size_t line) {
    const int32_t count = counts_[line];
    const int32_t weighed = count < 2 ? count : count * failures_.scale(line);
    return count >= kFilled ? std::numeric_limits<int32_t>::max() : weighed;
  };
  // Two passes, so that the first is on vectors.
  int32_t least = std::numeric_limits<int32_t>::max();
  for (size_t line = 0; line < 2 * n_; ++line)
    least = std::min(least, urgency(line));
  size_t line = 0;
  while (urgency(line) != least) ++line;

  Moves squares;
  if (least == 0) {
    failures_.Add(line);
    return squares;
  }
  for (const Choice square : (*lines_)[line]) {
    if (free_[square.row * n_ + square.column] != 0) squares.push_back(square);
  }
  return squares;
}

void LargeBoard::Apply(Choice square) {
  steps_.push_back({square, trail_size_});
  const size_t n = n_;
  uint8_t* const free = free_.data();
  Choice* end = trail_.data() + trail_size_;
  const Choice* const begin = end;
  for (const size_t line : LinesOf(n, {square.row, square.column})) {
    for (const Choice other : (*lines_)[line]) {
      *end = other;
      end += std::exchange(free[other.row * n + other.column], 0);
    }
  }
  for (const Choice other : std::span<const Choice>(begin, end))
    --counts_[other.row], --counts_[n + other.column];
  trail_size_ = static_cast<uint32_t>(end - trail_.data());
  counts_[square.row] = counts_[n + square.column] = kFilled;
}

void LargeBoard::Undo(Choice square) {
  const size_t n = n_;
  uint8_t* const free = free_.data();
  int32_t* const counts = counts_.data();
  counts[square.row] = counts[n + square.column] = 0;
  const uint32_t before = steps_.back().trail_before;
  for (const Choice other :
       std::span(trail_).subspan(before, trail_size_ - before)) {
    free[other.row * n + other.column] = 1;
    ++counts[other.row], ++counts[n + other.column];
  }
  trail_size_ = before;
  steps_.pop_back();
}

Solution LargeBoard::solution() const {
  Solution columns(n_);
  for (const Step& step : steps_) columns[step.queen.row] = step.queen.column;
  return columns;
}

}  // namespace bitsolve::queens

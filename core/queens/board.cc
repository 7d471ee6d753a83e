#include "bitsolve/core/queens/board.h"

#include <algorithm>

namespace bitsolve::queens {
namespace {

template <class QueenAt>
std::optional<Attack> FirstAttack(size_t n, size_t queens,
                                  const QueenAt& queen) {
  std::vector<bool> taken(6 * n);
  for (size_t later = 0; later < queens; ++later) {
    const std::array<size_t, 4> lines = LinesOf(n, queen(later));
    bool attacked = false;
    for (const size_t line : lines) {
      attacked = attacked || taken[line];
      taken[line] = true;
    }
    for (size_t earlier = 0; attacked; ++earlier) {
      const std::array<size_t, 4> others = LinesOf(n, queen(earlier));
      if (std::ranges::find_first_of(lines, others) != lines.end())
        return Attack{queen(earlier), queen(later)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Square> Board::Queens() const {
  std::vector<Square> queens;
  for (size_t i = 0; i < cells_.size(); ++i) {
    if (cells_[i] == Cell::kQueen) queens.push_back({i / size_, i % size_});
  }
  return queens;
}

Board WithQueensAsBlocks(const Board& board) {
  const size_t n = board.size();
  std::vector<size_t> queens_on(6 * n);
  for (const Square queen : board.Queens()) {
    for (const size_t line : LinesOf(n, queen)) ++queens_on[line];
  }
  Board blocks(n);
  for (size_t row = 0; row < n; ++row) {
    for (size_t column = 0; column < n; ++column) {
      const Cell cell = board.at(row, column);
      size_t met = 0;
      for (const size_t line : LinesOf(n, {row, column}))
        met += queens_on[line];
      // A queen is on each of its own four lines.
      if (cell == Cell::kBlocked || met > (cell == Cell::kQueen ? 4 : 0))
        blocks.at(row, column) = Cell::kBlocked;
    }
  }
  return blocks;
}

std::vector<uint64_t> UnblockedColumns(const Board& board) {
  std::vector<uint64_t> rows(board.size());
  for (size_t row = 0; row < board.size(); ++row) {
    for (size_t column = 0; column < board.size(); ++column) {
      if (board.at(row, column) != Cell::kBlocked)
        rows[row] |= uint64_t{1} << column;
    }
  }
  return rows;
}

std::optional<Attack> FindAttack(const Board& board) {
  const std::vector<Square> queens = board.Queens();
  return FirstAttack(board.size(), queens.size(),
                     [&](size_t i) { return queens[i]; });
}

std::optional<Attack> FindAttack(std::span<const uint32_t> columns) {
  return FirstAttack(columns.size(), columns.size(), [&](size_t row) {
    return Square{row, columns[row]};
  });
}

}  // namespace bitsolve::queens

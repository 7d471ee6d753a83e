#include "bitsolve/core/queens/scanning.h"

namespace bitsolve::queens {
namespace {

// A step off the top or left wraps round to a square past the far side.
bool Attacked(const Board& board, size_t row, size_t column) {
  constexpr size_t kBack = ~size_t{0};
  for (const size_t down : {kBack, size_t{0}, size_t{1}}) {
    for (const size_t right : {kBack, size_t{0}, size_t{1}}) {
      if (down == 0 && right == 0) continue;
      for (size_t r = row + down, c = column + right;
           r < board.size() && c < board.size(); r += down, c += right) {
        if (board.at(r, c) == Cell::kQueen) return true;
      }
    }
  }
  return false;
}

bool Place(Board& board, size_t row, Solution& columns, Meter& meter,
           absl::FunctionRef<bool(const Solution&)> found) {
  if (row == board.size()) return found(columns);
  for (uint32_t column = 0; column < board.size(); ++column) {
    const Cell before = board.at(row, column);
    if (before == Cell::kBlocked || Attacked(board, row, column)) continue;
    board.at(row, column) = Cell::kQueen;
    columns[row] = column;
    if (!meter.Visit() || !Place(board, row + 1, columns, meter, found))
      return false;
    // A node of a large board takes long.
    if (board.size() > 64 && !meter.Check()) return false;
    board.at(row, column) = before;
  }
  return true;
}

}  // namespace

void ScanForSolutions(const Board& board, Meter& meter,
                      absl::FunctionRef<bool(const Solution&)> found) {
  Board work = board;
  Solution columns(board.size());
  Place(work, 0, columns, meter, found);
}

}  // namespace bitsolve::queens

#include "bitsolve/core/queens/textbook.h"

#include <array>
#include <cstddef>

#include "bitsolve/core/queens/size.h"

namespace bitsolve::queens {
namespace {

constexpr size_t kMaxSize = kMaxCountSize;

using Board = std::array<std::array<bool, kMaxSize>, kMaxSize>;

bool Attacked(const Board& board, size_t n, size_t row, size_t column) {
  for (size_t gap = 1; gap <= row; ++gap) {
    const auto& above = board[row - gap];
    if (above[column] || (gap <= column && above[column - gap]) ||
        (column + gap < n && above[column + gap])) {
      return true;
    }
  }
  return false;
}

class TakenLines {
 public:
  bool Free(size_t row, size_t column) const {
    return !columns_[column] && !rising_[row + column] &&
           !falling_[row + kMaxSize - column];
  }

  void Mark(size_t row, size_t column, bool taken) {
    columns_[column] = taken;
    rising_[row + column] = taken;
    falling_[row + kMaxSize - column] = taken;
  }

 private:
  std::array<bool, kMaxSize> columns_{};
  std::array<bool, 2 * kMaxSize> rising_{};
  std::array<bool, 2 * kMaxSize> falling_{};
};

// Progress moves with the queen of the first row.
void ReportQueenLifted(size_t n, size_t row, Meter& meter) {
  if (row == 0) meter.Advance(1 / static_cast<double>(n));
}

bool PlaceByScanning(Board& board, size_t n, size_t row, Meter& meter) {
  if (row == n) {
    meter.AddSolutions(1);
    return true;
  }
  for (size_t column = 0; column < n; ++column) {
    if (Attacked(board, n, row, column)) continue;
    board[row][column] = true;
    if (!meter.Visit() || !PlaceByScanning(board, n, row + 1, meter)) {
      return false;
    }
    board[row][column] = false;
    ReportQueenLifted(n, row, meter);
  }
  return true;
}

bool PlaceBySets(TakenLines& lines, size_t n, size_t row, Meter& meter) {
  if (row == n) {
    meter.AddSolutions(1);
    return true;
  }
  for (size_t column = 0; column < n; ++column) {
    if (!lines.Free(row, column)) continue;
    lines.Mark(row, column, true);
    if (!meter.Visit() || !PlaceBySets(lines, n, row + 1, meter)) return false;
    lines.Mark(row, column, false);
    ReportQueenLifted(n, row, meter);
  }
  return true;
}

}  // namespace

void CountNaive(int n, Meter& meter) {
  Board board{};
  PlaceByScanning(board, static_cast<size_t>(n), 0, meter);
}

void CountWithSets(int n, Meter& meter) {
  TakenLines lines;
  PlaceBySets(lines, static_cast<size_t>(n), 0, meter);
}

void CountWithStack(int n, Meter& meter) {
  const auto size = static_cast<size_t>(n);
  TakenLines lines;
  std::array<size_t, kMaxSize> placed{};  // The columns of the rows above.
  size_t row = 0;
  size_t column = 0;  // The next to try in `row`.
  while (true) {
    if (row == size) {
      meter.AddSolutions(1);
      column = size;
    }
    while (column < size && !lines.Free(row, column)) ++column;
    if (column < size) {
      if (!meter.Visit()) return;
      lines.Mark(row, column, true);
      placed[row++] = column;
      column = 0;
    } else if (row > 0) {
      column = placed[--row];
      lines.Mark(row, column++, false);
      ReportQueenLifted(size, row, meter);
    } else {
      return;
    }
  }
}

}  // namespace bitsolve::queens

// A board with placed queens and blocked squares, and a solution of it.
#ifndef BITSOLVE_CORE_QUEENS_BOARD_H_
#define BITSOLVE_CORE_QUEENS_BOARD_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace bitsolve::queens {

// The column of each row's queen.
using Solution = std::vector<uint32_t>;

enum class Cell : char { kFree = '.', kBlocked = '#', kQueen = 'Q' };

struct Square {
  bool operator==(const Square&) const = default;

  size_t row = 0;
  size_t column = 0;
};

// The square's row, column and diagonals, numbered apart and below 6 n.
constexpr std::array<size_t, 4> LinesOf(size_t n, Square square) {
  const auto [row, column] = square;
  return {row, n + column, 2 * n + row + column, 5 * n + row - column};
}

// A blocked square takes no queen, and shields none.
class Board {
 public:
  explicit Board(size_t size = 0)
      : size_(size), cells_(size * size, Cell::kFree) {}

  bool operator==(const Board&) const = default;

  size_t size() const { return size_; }
  Cell at(size_t row, size_t column) const {
    return cells_[row * size_ + column];
  }
  Cell& at(size_t row, size_t column) { return cells_[row * size_ + column]; }

  // In reading order.
  std::vector<Square> Queens() const;

 private:
  size_t size_;
  std::vector<Cell> cells_;
};

// The board with the same solutions that has only free and blocked squares.
Board WithQueensAsBlocks(const Board& board);

// For each row, the columns that are not blocked. For 64 columns at most.
std::vector<uint64_t> UnblockedColumns(const Board& board);

// The first queen in reading order that an earlier one attacks, and the first
// that does.
struct Attack {
  Square earlier;
  Square later;
};

std::optional<Attack> FindAttack(const Board& board);

// In linear time. Requires that each column is below the number of rows.
std::optional<Attack> FindAttack(std::span<const uint32_t> columns);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_BOARD_H_

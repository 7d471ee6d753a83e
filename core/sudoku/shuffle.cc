#include "bitsolve/core/sudoku/shuffle.h"

#include <array>
#include <numeric>

namespace bitsolve::sudoku {
namespace {

using Order = std::array<uint8_t, kMaxSize>;

Order RandomOrder(size_t size, Random& random) {
  Order order{};
  std::iota(order.begin(), order.end(), 0);
  random.Shuffle(std::span(order).first(size));
  return order;
}

// An order of lines that keeps each block of them together.
Order RandomLines(size_t size, size_t block, Random& random) {
  const Order blocks = RandomOrder(size / block, random);
  Order lines{};
  for (size_t b = 0; b < size / block; ++b) {
    const Order within = RandomOrder(block, random);
    for (size_t i = 0; i < block; ++i)
      lines[b * block + i] =
          static_cast<uint8_t>(blocks[b] * block + within[i]);
  }
  return lines;
}

}  // namespace

Grid Shuffled(const Grid& grid, Random& random) {
  const Shape shape = grid.shape();
  const Order rows = RandomLines(shape.size, shape.box_rows, random);
  const Order columns = RandomLines(shape.size, shape.box_columns, random);
  const Order digits = RandomOrder(shape.size, random);
  Grid shuffled(grid.size());
  for (size_t r = 0; r < shape.size; ++r) {
    for (size_t c = 0; c < shape.size; ++c) {
      const uint8_t digit = grid[rows[r] * shape.size + columns[c]];
      shuffled[r * shape.size + c] =
          digit == 0 ? 0 : static_cast<uint8_t>(digits[digit - 1U] + 1);
    }
  }
  return shuffled;
}

}  // namespace bitsolve::sudoku

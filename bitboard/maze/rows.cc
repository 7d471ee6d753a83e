#include "bitsolve/bitboard/maze/rows.h"

#include <algorithm>
#include <cstring>

namespace bitsolve::maze {
namespace {

// A bit for each of `count` cells, up to 64. The last is the lowest.
uint64_t OpenBits(const uint8_t* cells, size_t count) {
  constexpr uint64_t kOnes = 0x0101010101010101;
  uint64_t bits = 0;
  for (; count >= 8; count -= 8, cells += 8) {
    uint64_t bytes = 0;
    std::memcpy(&bytes, cells, 8);
    const uint64_t open =
        (((bytes & 0x7f * kOnes) + 0x7f * kOnes) | bytes) >> 7;
    // The product gathers a bit of each byte in the top one.
    bits = bits << 8 | (open & kOnes) * 0x8040201008040201 >> 56;
  }
  for (; count > 0; --count) bits = bits << 1 | (*cells++ != 0 ? 1 : 0);
  return bits;
}

}  // namespace

Reach::Reach(const Maze& maze)
    : rows_(maze.rows),
      columns_(maze.columns),
      words_((columns_ + 63) / 64),
      bits_((rows_ + 1) * words_) {
  for (size_t row = rows_; row-- > 0;) {
    uint64_t from_right = row + 1 == rows_ ? 1 : 0;
    for (size_t word = 0; word < words_; ++word) {
      const size_t end = columns_ - 64 * word;
      const size_t count = std::min<size_t>(end, 64);
      const uint64_t open = OpenBits(&maze.at(row, end - count), count);
      const uint64_t seeds =
          open & (bits_[(row + 1) * words_ + word] | from_right);
      // Adding a seed carries through the rest of its run of open cells.
      const uint64_t reach = (((open + seeds) ^ open) & open) | seeds;
      bits_[row * words_ + word] = reach;
      from_right = reach >> 63;
    }
  }
}

std::optional<std::string> Reach::FirstPath() const {
  if (!Has(0, 0)) return std::nullopt;
  std::string path(rows_ + columns_ - 2, 'R');
  Place place;
  for (char& move : path) {
    if (Has(place.row + 1, place.column)) move = 'D';
    place = After(place, move);
  }
  return path;
}

std::optional<BigInt> CountByRows(const Maze& maze, const MemoryLimit& memory,
                                  Meter& meter) {
  const auto [width, length] = std::minmax(maze.rows, maze.columns);
  if (std::ranges::count(maze.cells, 0) == 0)
    return Binomial(length + width - 2, width - 1);
  // A count is below 2^(length + width), and below length^width.
  if (!memory.Allows(width * (32 + std::min(length + width, 26 * width) / 8)))
    return std::nullopt;
  const Reach reach(maze);
  const bool by_rows = width == maze.columns;
  std::vector<BigInt> ways(width);
  ways[0] = 1;
  for (size_t line = 0; line < length; ++line) {
    for (size_t i = 0; i < width; ++i) {
      if (!meter.Visit()) return std::nullopt;
      if (!(by_rows ? reach.Has(line, i) : reach.Has(i, line))) {
        if (sgn(ways[i]) != 0) ways[i] = 0;
      } else if (i > 0 && sgn(ways[i - 1]) != 0) {
        ways[i] += ways[i - 1];
      }
    }
  }
  return ways.back();
}

}  // namespace bitsolve::maze

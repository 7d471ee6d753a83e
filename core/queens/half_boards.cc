#include "bitsolve/core/queens/half_boards.h"

#include <algorithm>

#include "bitsolve/core/bits.h"

namespace bitsolve::queens {
namespace {

// Works on the whole board's columns and diagonals.
struct HalfBoardSearch {
  bool Place(size_t depth, uint64_t open, uint64_t sums, uint64_t differences,
             uint32_t odd_columns) {
    if (depth == rows.size()) {
      ++counts[odd_columns];
      return true;
    }
    const int row = rows[depth];
    const bool odd = (row % 2 == 1) == light;
    const uint64_t free = open & (odd ? 0xaaaaaaaa : 0x55555555) &
                          ~(sums >> row) & ~(differences >> (31 - row));
    for (uint64_t rest = free; rest != 0; rest = WithoutLowestBit(rest)) {
      const uint64_t queen = LowestBit(rest);
      const uint32_t taken =
          odd ? odd_columns | 1U << (std::countr_zero(rest) / 2 % 16)
              : odd_columns;
      if (!meter.Visit() || !Place(depth + 1, open ^ queen, sums | queen << row,
                                   differences | queen << (31 - row), taken)) {
        return false;
      }
    }
    return true;
  }

  bool light;
  Meter& meter;
  std::vector<uint64_t> counts;
  std::vector<int> rows = {};
};

}  // namespace

std::vector<uint64_t> CountHalfBoards(int n, bool light, Lines lines,
                                      Meter& meter) {
  HalfBoardSearch search{light, meter,
                         std::vector<uint64_t>(size_t{1} << (n / 2))};
  // The rows with the fewest columns to choose from go first.
  for (const int parity : {light ? 0 : 1, light ? 1 : 0}) {
    for (const int i : Members(parity == 0 ? lines.even_rows : lines.odd_rows))
      search.rows.push_back(2 * i + parity);
  }
  uint64_t open = 0xaaaaaaaa & LowBits(n);
  for (const int i : Members(lines.even_columns)) open |= uint64_t{1} << 2 * i;
  search.Place(0, open, 0, 0, 0);
  return search.counts;
}

uint64_t WeightOf(int n, Lines light, const std::vector<uint16_t>& ranks) {
  const int evens = (n + 1) / 2;
  // A rank that ties with the rows' shares the weight with another image.
  const auto against_rows = [&](uint16_t rank) -> uint64_t {
    return rank > ranks[light.even_rows]    ? 0
           : rank == ranks[light.even_rows] ? 1
                                            : 2;
  };
  if (n % 2 == 1 || n == 0) {
    const auto mirror_images = [&](uint32_t set) -> uint64_t {
      return ReverseBits(set, evens) == set ? 1 : 2;
    };
    return mirror_images(light.even_rows) * mirror_images(light.even_columns) *
           against_rows(ranks[light.even_columns]);
  }
  const uint16_t columns = std::max(
      ranks[light.even_columns], ranks[ReverseBits(light.odd_columns, evens)]);
  return 2 * against_rows(ranks[ReverseBits(light.odd_rows, evens)]) *
         against_rows(columns);
}

Count CountByHalfBoards(int n, Lines light, const std::vector<uint16_t>& ranks,
                        Meter& meter) {
  const uint32_t evens = LowBits((n + 1) / 2);
  const uint32_t odds = LowBits(n / 2);
  const std::vector<uint64_t> lights = CountHalfBoards(n, true, light, meter);
  const std::vector<uint64_t> darks =
      CountHalfBoards(n, false,
                      {evens ^ light.even_rows, odds ^ light.odd_rows,
                       evens ^ light.even_columns},
                      meter);
  Count total = 0;
  for (light.odd_columns = 0; light.odd_columns <= odds; ++light.odd_columns) {
    const Count solutions =
        Count{lights[light.odd_columns]} * darks[odds ^ light.odd_columns];
    if (solutions != 0) total += solutions * WeightOf(n, light, ranks);
  }
  return total;
}

}  // namespace bitsolve::queens

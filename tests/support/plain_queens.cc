#include "bitsolve/tests/support/plain_queens.h"

#include <bit>
#include <cstdlib>

namespace bitsolve::queens::plain {
namespace {

void Extend(int n, std::vector<int>& columns,
            const std::function<void(const std::vector<int>&)>& visit) {
  const auto row = static_cast<int>(columns.size());
  if (row == n) return visit(columns);
  for (int column = 0; column < n; ++column) {
    bool safe = true;
    int gap = row;
    for (const int earlier : columns) {
      safe = safe && earlier != column && std::abs(earlier - column) != gap;
      --gap;
    }
    if (!safe) continue;
    columns.push_back(column);
    Extend(n, columns, visit);
    columns.pop_back();
  }
}

// Works on the whole board's columns and diagonals.
struct HalfBoardSearch {
  void Place(size_t depth, uint64_t open, uint64_t sums, uint64_t differences,
             uint32_t odd_columns) {
    if (depth == rows.size()) {
      ++counts[odd_columns];
      return;
    }
    const int row = rows[depth];
    const bool odd = (row % 2 == 1) == light;
    uint64_t free = open & (odd ? 0xaaaaaaaa : 0x55555555) & ~(sums >> row) &
                    ~(differences >> (31 - row));
    for (; free != 0; free &= free - 1) {
      const int column = std::countr_zero(free);
      const uint64_t queen = uint64_t{1} << column;
      Place(depth + 1, open ^ queen, sums | queen << row,
            differences | queen << (31 - row),
            odd ? odd_columns | 1U << (column / 2) : odd_columns);
    }
  }

  bool light;
  std::vector<int> rows;
  std::vector<uint64_t> counts;
};

}  // namespace

void ForEachSolution(
    int n, const std::function<void(const std::vector<int>&)>& visit) {
  std::vector<int> columns;
  Extend(n, columns, visit);
}

LightLines LightLinesOf(const std::vector<int>& solution) {
  LightLines lines;
  int row = 0;
  for (const int column : solution) {
    if (row % 2 == column % 2) {
      (row % 2 == 0 ? lines.even_rows : lines.odd_rows) |= 1U << (row / 2);
      (row % 2 == 0 ? lines.even_columns : lines.odd_columns) |=
          1U << (column / 2);
    }
    ++row;
  }
  return lines;
}

std::vector<uint64_t> CountHalfBoards(int n, bool light, uint32_t even_rows,
                                      uint32_t odd_rows,
                                      uint32_t even_columns) {
  HalfBoardSearch search{
      light, {}, std::vector<uint64_t>(size_t{1} << (n / 2))};
  // The rows with the fewest columns to choose from go first.
  for (const int parity : {light ? 0 : 1, light ? 1 : 0}) {
    for (int row = parity; row < n; row += 2) {
      if (((parity == 0 ? even_rows : odd_rows) >> (row / 2) & 1) != 0)
        search.rows.push_back(row);
    }
  }
  uint64_t open = 0;
  for (int column = 0; column < n; ++column) {
    if (column % 2 == 1 || (even_columns >> (column / 2) & 1) != 0)
      open |= uint64_t{1} << column;
  }
  search.Place(0, open, 0, 0, 0);
  return search.counts;
}

}  // namespace bitsolve::queens::plain

#include "bitsolve/tests/support/plain_queens.h"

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

}  // namespace

void ForEachSolution(
    int n, const std::function<void(const std::vector<int>&)>& visit) {
  std::vector<int> columns;
  Extend(n, columns, visit);
}

Lines LightLinesOf(const std::vector<int>& solution) {
  Lines lines;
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

}  // namespace bitsolve::queens::plain

#include "bitsolve/core/gold/textbook.h"

#include <utility>

namespace bitsolve::gold {
namespace {

struct NaiveSearch {
  // Off the top or the left, a coordinate wraps round to a large number.
  bool Enter(size_t row, size_t column) {
    if (row >= left.rows || column >= left.columns) return true;
    uint32_t& cell = left.cells[row * left.columns + column];
    if (cell == 0) return true;
    const uint32_t gold = std::exchange(cell, 0);
    now.gold += gold;
    now.path.push_back({row, column});
    if (now.gold > best.gold) best = now;
    const bool go_on = meter.Visit() && Enter(row - 1, column) &&
                       Enter(row, column - 1) && Enter(row, column + 1) &&
                       Enter(row + 1, column);
    now.path.pop_back();
    now.gold -= gold;
    cell = gold;
    return go_on;
  }

  Mine left;
  Meter& meter;
  Haul now = {};
  Haul best = {};
};

}  // namespace

Haul SolveNaive(const Mine& mine, Meter& meter) {
  NaiveSearch search = {mine, meter};
  for (size_t cell = 0; cell < mine.cells.size() &&
                        search.Enter(cell / mine.columns, cell % mine.columns);)
    ++cell;
  return search.best;
}

}  // namespace bitsolve::gold

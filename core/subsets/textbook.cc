#include "bitsolve/core/subsets/textbook.h"

namespace bitsolve::subsets {
namespace {

// `taken` has the last item first.
bool Decide(const Puzzle& puzzle, size_t undecided, Number sum, Subset& taken,
            Meter& meter, Found found) {
  if (undecided == 0) {
    return sum != puzzle.sum.value_or(sum) ||
           found(Subset(taken.rbegin(), taken.rend()));
  }
  const size_t item = undecided - 1;
  if (!meter.Visit() || !Decide(puzzle, item, sum, taken, meter, found))
    return false;
  taken.push_back(item);
  const bool go_on =
      meter.Visit() &&
      Decide(puzzle, item, sum + puzzle.items[item], taken, meter, found);
  taken.pop_back();
  return go_on;
}

}  // namespace

void SearchNaive(const Puzzle& puzzle, Meter& meter, Found found) {
  Subset taken;
  Decide(puzzle, puzzle.items.size(), 0, taken, meter, found);
}

}  // namespace bitsolve::subsets

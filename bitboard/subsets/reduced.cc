#include "bitsolve/bitboard/subsets/reduced.h"

#include <algorithm>
#include <numeric>

namespace bitsolve::subsets {

Reduced::Reduced(const Puzzle& puzzle) {
  const Number wanted = puzzle.sum.value_or(0);
  Number all = 0;
  Number least = 0;
  uint64_t factor = 0;
  for (const Number given : puzzle.items) {
    const Number item = puzzle.sum.has_value() ? given : 0;
    negative.push_back(item < 0 ? 1 : 0);
    weights.push_back(absl::Int128Low64(item < 0 ? -item : item));
    all += weights.back();
    least += std::min<Number>(item, 0);
    factor = std::gcd(factor, weights.back());
  }
  factor = std::max<uint64_t>(factor, 1);
  possible = wanted >= least && wanted <= least + all && wanted % factor == 0;
  if (possible) target = static_cast<Count>((wanted - least) / factor);
  for (uint64_t& weight : weights) {
    weight /= factor;
    totals.push_back(totals.back() + (weight <= target ? weight : 0));
  }
  possible = possible && target <= totals.back();
}

}  // namespace bitsolve::subsets

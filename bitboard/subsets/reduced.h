// A subset sum with no negative items, and no common factor.
#ifndef BITSOLVE_BITBOARD_SUBSETS_REDUCED_H_
#define BITSOLVE_BITBOARD_SUBSETS_REDUCED_H_

#include <cstddef>
#include <vector>

#include "bitsolve/core/count.h"
#include "bitsolve/core/subsets/items.h"

namespace bitsolve::subsets {

// Taking a negative item is leaving its magnitude, after taking them all. So an
// item adds its weight if it is taken and positive, or left and negative. With
// no sum asked for, all weights and the target are 0.
struct Reduced {
  explicit Reduced(const Puzzle& puzzle);

  size_t size() const { return weights.size(); }

  // What an item adds to the sum.
  uint64_t Added(size_t item, bool taken) const {
    return taken != (negative[item] != 0) ? weights[item] : 0;
  }

  std::vector<uint64_t> weights;
  std::vector<uint8_t> negative;
  // Of the first i weights, less those that are above the target.
  std::vector<Count> totals = {0};
  Count target = 0;
  bool possible = true;  // If not, there is no answer, and no target.
};

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_BITBOARD_SUBSETS_REDUCED_H_

// A grid of gold, and a path that collects some of it.
#ifndef BITSOLVE_CORE_GOLD_MINE_H_
#define BITSOLVE_CORE_GOLD_MINE_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bitsolve/core/grid/grid.h"

namespace bitsolve::gold {

inline constexpr size_t kMaxCells = size_t{1} << 20;

// The gold in each cell. A path moves up, down, left and right, and enters no
// cell that is empty or that it has been in.
using Mine = Grid<uint32_t>;

struct Haul {
  int64_t gold = 0;
  std::vector<Place> path;  // Empty if the mine has no gold.
};

}  // namespace bitsolve::gold

#endif  // BITSOLVE_CORE_GOLD_MINE_H_

// N-Queens on column and diagonal masks, halved by the mirror symmetry.
#ifndef BITSOLVE_BITBOARD_QUEENS_BITMASK_H_
#define BITSOLVE_BITBOARD_QUEENS_BITMASK_H_

#include <memory>

#include "bitsolve/core/units.h"

namespace bitsolve::queens {

// The units are subtrees of the search, and a node is a queen placed in one.
// Requires 0 <= n <= kMaxCountSize.
std::unique_ptr<Units> BitmaskUnits(int n);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_BITMASK_H_

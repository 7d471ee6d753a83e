// The empty board's solutions up to rotation and reflection.
#ifndef BITSOLVE_BITBOARD_QUEENS_SYMMETRIC_H_
#define BITSOLVE_BITBOARD_QUEENS_SYMMETRIC_H_

#include <cstdint>
#include <memory>
#include <span>

#include "bitsolve/core/units.h"

namespace bitsolve::queens {

// Counts each solution once for every symmetry that keeps it, other than the
// identity. With the total, that is 8 times the classes, by Burnside's lemma.
// Requires 2 <= n <= kMaxCountSize.
std::unique_ptr<Units> SymmetricUnits(int n);

// Whether none of a solution's images comes before it. For 64 rows at most.
bool IsLeastOfItsClass(std::span<const uint8_t> columns);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_SYMMETRIC_H_

// The boards that can be counted.
#ifndef BITSOLVE_CORE_QUEENS_SIZE_H_
#define BITSOLVE_CORE_QUEENS_SIZE_H_

namespace bitsolve::queens {

// One colour's diagonals must fit a 64-bit word. 32! fits a Count, so no total
// can overflow.
inline constexpr int kMaxCountSize = 32;

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_SIZE_H_

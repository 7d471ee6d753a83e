// The largest boards for each question.
#ifndef BITSOLVE_CORE_QUEENS_SIZE_H_
#define BITSOLVE_CORE_QUEENS_SIZE_H_

#include <cstddef>

namespace bitsolve::queens {

// One colour's diagonals must fit a 64-bit word. 32! fits a Count, so no total
// can overflow.
inline constexpr int kMaxCountSize = 32;

// To list, and to count a given board. A row must fit a 64-bit word.
inline constexpr size_t kMaxListSize = 64;

// To read, complete or draw square by square.
inline constexpr size_t kMaxBoardSize = 1000;

// To solve when empty, and to check as columns.
inline constexpr size_t kMaxSolveSize = 100'000'000;

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_SIZE_H_

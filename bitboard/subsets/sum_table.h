// Subset sums by a table with an entry for each sum up to the target.
#ifndef BITSOLVE_BITBOARD_SUBSETS_SUM_TABLE_H_
#define BITSOLVE_BITBOARD_SUBSETS_SUM_TABLE_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bitsolve/bitboard/subsets/reduced.h"
#include "bitsolve/core/big_int.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::subsets {

// All of these require a possible problem, and count a node for each item.

// Which sums the first items can make.
class SumTable {
 public:
  // These are doubles because they can be vast.
  static double Bytes(const Reduced& problem);
  static double Nanoseconds(const Reduced& problem);

  // It is of no use if the meter gives up.
  SumTable(const Reduced& problem, Meter& meter);

  // Requires a sum up to the target.
  bool Makes(size_t items, uint64_t sum) const { return needed_[sum] <= items; }

 private:
  std::vector<uint32_t> needed_;  // The fewest first items that make each sum.
};

double BytesToCount(const Reduced& problem);
double NanosecondsToCount(const Reduced& problem);

// It is wrong if the meter gives up.
BigInt CountByTable(const Reduced& problem, Meter& meter);

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_BITBOARD_SUBSETS_SUM_TABLE_H_

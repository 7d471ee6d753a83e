// Exact counts of solutions.
#ifndef BITSOLVE_CORE_COUNT_H_
#define BITSOLVE_CORE_COUNT_H_

#include <string>

#include "absl/numeric/int128.h"

namespace bitsolve {

using Count = absl::uint128;

// The count in decimal digits.
std::string ToString(Count count);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_COUNT_H_

// The published N-Queens totals. They check answers, and never give one.
#ifndef BITSOLVE_CORE_QUEENS_PUBLISHED_H_
#define BITSOLVE_CORE_QUEENS_PUBLISHED_H_

#include <array>
#include <cstdint>

namespace bitsolve::queens {

// Q(0) to Q(27): sequence A000170 of the On-Line Encyclopedia of Integer
// Sequences.
inline constexpr std::array<uint64_t, 28> kPublishedTotals = {
    1,
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
    314666222712,
    2691008701644,
    24233937684440,
    227514171973736,
    2207893435808352,
    22317699616364044,
    234907967154122528};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_PUBLISHED_H_

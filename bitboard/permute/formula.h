// Counts the distinct sequences of some tiles without making them.
#ifndef BITSOLVE_BITBOARD_PERMUTE_FORMULA_H_
#define BITSOLVE_BITBOARD_PERMUTE_FORMULA_H_

#include <cstdint>
#include <optional>

#include "bitsolve/core/big_int.h"
#include "bitsolve/core/memory_limit.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/permute/tiles.h"

namespace bitsolve::permute {

// Of all the tiles: a multinomial coefficient.
BigInt CountOrders(const Tiles& tiles);

// Of any length but 0. Nothing if that takes more than `memory` allows, or the
// meter gives up.
std::optional<BigInt> CountSequences(const Tiles& tiles,
                                     const MemoryLimit& memory, Meter& meter);

}  // namespace bitsolve::permute

#endif  // BITSOLVE_BITBOARD_PERMUTE_FORMULA_H_

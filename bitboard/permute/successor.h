// Lists the sequences of tiles of one byte, each from the one before.
#ifndef BITSOLVE_BITBOARD_PERMUTE_SUCCESSOR_H_
#define BITSOLVE_BITBOARD_PERMUTE_SUCCESSOR_H_

#include "bitsolve/core/line_output.h"
#include "bitsolve/core/permute/tiles.h"

namespace bitsolve::permute {

bool AreBytes(const Tiles& tiles);

// A node is a sequence. Requires AreBytes(tiles).
void ListBySuccessor(const Tiles& tiles, bool any_length, Meter& meter,
                     LineOutput& out);

}  // namespace bitsolve::permute

#endif  // BITSOLVE_BITBOARD_PERMUTE_SUCCESSOR_H_

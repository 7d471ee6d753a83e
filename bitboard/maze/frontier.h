// Counts the paths with all four moves, by a frontier of path ends.
#ifndef BITSOLVE_BITBOARD_MAZE_FRONTIER_H_
#define BITSOLVE_BITBOARD_MAZE_FRONTIER_H_

#include <cstdint>
#include <optional>

#include "bitsolve/bitboard/maze/passages.h"
#include "bitsolve/core/big_int.h"
#include "bitsolve/core/memory_limit.h"

namespace bitsolve::maze {

// A node is a state at a cell. Nothing if more than 32 passages cross the
// frontier both by rows and by columns, if the states take more than `memory`
// allows, or if the meter gives up. Requires an open start and end.
std::optional<BigInt> CountByFrontier(const Passages& passages,
                                      const MemoryLimit& memory, Meter& meter);

}  // namespace bitsolve::maze

#endif  // BITSOLVE_BITBOARD_MAZE_FRONTIER_H_

// Counts colourings by formula and by table, without making them.
#ifndef BITSOLVE_BITBOARD_COLOR_PARTITIONS_H_
#define BITSOLVE_BITBOARD_COLOR_PARTITIONS_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bitsolve/core/big_int.h"
#include "bitsolve/core/color/graph.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::color {

// Marks as `removed` each vertex whose other neighbours are a clique, for as
// long as there are any. Returns the ways to colour them once the rest is.
BigInt RemoveSimplicial(const Neighbours& graph, uint32_t colors,
                        std::vector<bool>& removed);

// Counts a connected part vertex by vertex. A state is which of the coloured
// vertices that still have uncoloured neighbours share a colour, and is a node.
// Nothing if the states take more than `memory` bytes, or the meter gives up.
std::optional<BigInt> CountByPartitions(const Neighbours& graph,
                                        std::span<const Vertex> part,
                                        uint32_t colors, uint64_t memory,
                                        Meter& meter);

}  // namespace bitsolve::color

#endif  // BITSOLVE_BITBOARD_COLOR_PARTITIONS_H_

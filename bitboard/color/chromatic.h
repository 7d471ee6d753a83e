// Finds a colouring with the fewest colours, or with no more than some number.
#ifndef BITSOLVE_BITBOARD_COLOR_CHROMATIC_H_
#define BITSOLVE_BITBOARD_COLOR_CHROMATIC_H_

#include <cstdint>
#include <optional>

#include "bitsolve/core/color/graph.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::color {

// The most that the tables of a search take.
uint64_t BytesToColor(size_t vertices);

// Nothing if there is none, or if the meter gives up.
std::optional<Coloring> ColorWith(const Neighbours& graph, uint32_t colors,
                                  Meter& meter);

// The best so far, if the meter gives up.
Coloring ColorWithFewest(const Neighbours& graph, Meter& meter);

// A quick colouring with no promise.
Coloring ColorGreedily(const Neighbours& graph);

}  // namespace bitsolve::color

#endif  // BITSOLVE_BITBOARD_COLOR_CHROMATIC_H_

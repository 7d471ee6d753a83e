// A graph, and its colourings.
#ifndef BITSOLVE_CORE_COLOR_GRAPH_H_
#define BITSOLVE_CORE_COLOR_GRAPH_H_

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace bitsolve::color {

inline constexpr size_t kMaxVertices = 30'000;
inline constexpr size_t kMaxEdges = 40'000'000;

using Vertex = uint32_t;  // From 0.

struct Graph {
  size_t vertices = 0;
  // An edge may come twice, and either way round. A self-loop is ignored.
  std::vector<std::pair<Vertex, Vertex>> edges;
};

// Each vertex's colour, from 0. Neighbours differ.
using Coloring = std::vector<uint32_t>;

// Each vertex's distinct neighbours, in rising order.
using Neighbours = std::vector<std::vector<Vertex>>;

Neighbours NeighboursOf(const Graph& graph);

// Numbers the colours in the order that they first appear. Returns how many
// there are.
uint32_t Renumber(Coloring& coloring);

}  // namespace bitsolve::color

#endif  // BITSOLVE_CORE_COLOR_GRAPH_H_

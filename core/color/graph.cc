#include "bitsolve/core/color/graph.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"

namespace bitsolve::color {

Neighbours NeighboursOf(const Graph& graph) {
  Neighbours neighbours(graph.vertices);
  for (const auto& [a, b] : graph.edges) {
    if (a == b) continue;
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }
  for (std::vector<Vertex>& list : neighbours) {
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
  }
  return neighbours;
}

uint32_t Renumber(Coloring& coloring) {
  absl::flat_hash_map<uint32_t, uint32_t> numbers;
  for (uint32_t& color : coloring) {
    color = numbers.try_emplace(color, static_cast<uint32_t>(numbers.size()))
                .first->second;
  }
  return static_cast<uint32_t>(numbers.size());
}

}  // namespace bitsolve::color

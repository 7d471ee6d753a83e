#include "bitsolve/bitboard/color/subgraph.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "absl/container/flat_hash_map.h"

namespace bitsolve::color {

std::vector<std::vector<Vertex>> ConnectedParts(const Neighbours& graph,
                                                std::vector<bool> removed) {
  std::vector<std::vector<Vertex>> parts;
  for (Vertex first = 0; first < graph.size(); ++first) {
    if (removed[first]) continue;
    removed[first] = true;
    std::vector<Vertex>& part = parts.emplace_back(1, first);
    for (size_t next = 0; next < part.size(); ++next) {
      for (const Vertex other : graph[part[next]]) {
        if (!removed[other]) part.push_back(other);
        removed[other] = true;
      }
    }
  }
  return parts;
}

Subgraph::Subgraph(const Neighbours& graph, std::vector<Vertex> vertices)
    : names_(std::move(vertices)),
      words_((size() + 63) / 64),
      rows_(size() * words_) {
  std::ranges::stable_sort(names_, std::greater(),
                           [&](Vertex name) { return graph[name].size(); });
  absl::flat_hash_map<Vertex, Vertex> numbers;
  for (Vertex vertex = 0; vertex < size(); ++vertex)
    numbers[names_[vertex]] = vertex;
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    for (const Vertex name : graph[names_[vertex]]) {
      const auto other = numbers.find(name);
      if (other != numbers.end()) Flip(&rows_[vertex * words_], other->second);
    }
  }
}

std::vector<Vertex> Subgraph::FindClique() const {
  constexpr uint64_t kMostWords = 30'000'000;
  std::vector<Vertex> best;
  uint64_t work = 0;
  for (Vertex seed = 0; seed < size() && work < kMostWords; ++seed) {
    std::vector<Vertex> clique = GrowClique(seed, work);
    if (clique.size() > best.size()) best = std::move(clique);
  }
  return best;
}

// Adds the candidate that keeps the most others, among the first few hundred.
std::vector<Vertex> Subgraph::GrowClique(Vertex seed, uint64_t& work) const {
  constexpr int kMostCompared = 256;
  std::vector<Vertex> clique = {seed};
  std::vector<uint64_t> candidates(Row(seed), Row(seed) + words_);
  for (;;) {
    int most = -1;
    int compared = 0;
    Vertex best = 0;
    ForEachVertex(
        words_,
        [&](size_t i) { return compared < kMostCompared ? candidates[i] : 0; },
        [&](Vertex vertex) {
          int kept = 0;
          for (size_t i = 0; i < words_; ++i)
            kept += std::popcount(candidates[i] & Row(vertex)[i]);
          ++compared;
          work += words_;
          if (kept > most) best = vertex;
          most = std::max(most, kept);
        });
    if (most < 0) return clique;
    clique.push_back(best);
    for (size_t i = 0; i < words_; ++i) candidates[i] &= Row(best)[i];
  }
}

}  // namespace bitsolve::color

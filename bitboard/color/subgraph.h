// Connected parts of a graph, as rows of bits.
#ifndef BITSOLVE_BITBOARD_COLOR_SUBGRAPH_H_
#define BITSOLVE_BITBOARD_COLOR_SUBGRAPH_H_

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bitsolve/core/bits.h"
#include "bitsolve/core/color/graph.h"

namespace bitsolve::color {

// Calls `each` on the members of the set whose ith word is `word_at(i)`.
template <class WordAt, class Each>
void ForEachVertex(size_t words, const WordAt& word_at, const Each& each) {
  for (size_t i = 0; i < words; ++i) {
    for (const int bit : Members(word_at(i)))
      each(static_cast<Vertex>(64 * i) + static_cast<Vertex>(bit));
  }
}

inline void Flip(uint64_t* set, Vertex vertex) {
  set[vertex / 64] ^= uint64_t{1} << vertex % 64;
}

inline bool Has(const uint64_t* set, Vertex vertex) {
  return (set[vertex / 64] >> vertex % 64 & 1) != 0;
}

// The connected parts that the vertices not `removed` make.
std::vector<std::vector<Vertex>> ConnectedParts(const Neighbours& graph,
                                                std::vector<bool> removed);

// Its vertices are numbered anew, those with the most neighbours first.
class Subgraph {
 public:
  Subgraph(const Neighbours& graph, std::vector<Vertex> vertices);

  static uint64_t Bytes(size_t vertices) {
    return vertices * (vertices / 8 + 8);
  }

  size_t size() const { return names_.size(); }
  size_t words() const { return words_; }
  const uint64_t* Row(Vertex vertex) const { return &rows_[vertex * words_]; }
  Vertex NameOf(Vertex vertex) const {
    return names_[vertex];
  }  // In the graph.

  // A large one, grown greedily from many vertices.
  std::vector<Vertex> FindClique() const;

 private:
  std::vector<Vertex> GrowClique(Vertex seed, uint64_t& work) const;

  std::vector<Vertex> names_;
  size_t words_;
  std::vector<uint64_t> rows_;
};

}  // namespace bitsolve::color

#endif  // BITSOLVE_BITBOARD_COLOR_SUBGRAPH_H_

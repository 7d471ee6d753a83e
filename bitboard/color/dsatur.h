// A partial colouring of a subgraph, for the search template.
#ifndef BITSOLVE_BITBOARD_COLOR_DSATUR_H_
#define BITSOLVE_BITBOARD_COLOR_DSATUR_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "bitsolve/bitboard/color/subgraph.h"

namespace bitsolve::color {

// It colours next the vertex with the fewest colours left for each time that it
// has run out of them. Unused colours are alike, so it tries only the first of
// them, and a solution stands for all that rename its colours.
class Dsatur {
 public:
  struct Choice {
    Vertex vertex;
    uint32_t color;
  };

  // Starts with the clique coloured, which must have no more than `colors`
  // vertices. Failures count only if it `learns`, and then copies search in
  // different orders. `graph` must outlive all copies.
  Dsatur(const Subgraph& graph, uint32_t colors, std::span<const Vertex> clique,
         bool learns);

  bool Complete() const { return left_ == 0; }
  absl::InlinedVector<Choice, 6> Choices() const;
  void Apply(Choice choice);
  void Undo(Choice choice);
  std::string Describe(Choice choice) const;

  uint32_t colors_used() const { return used_; }
  const Coloring& coloring() const { return coloring_; }

  // Takes over what another search of the same graph has learned.
  void LearnFrom(const Dsatur& other) {
    scales_ = other.scales_;
    failures_ = other.failures_;
  }

 private:
  uint64_t* Allowed(uint32_t color) { return &allowed_[color * words_]; }
  const uint64_t* Allowed(uint32_t color) const {
    return &allowed_[color * words_];
  }
  Vertex Tightest() const;
  void Blame(Vertex vertex);

  const Subgraph* graph_;
  size_t words_;
  uint32_t colors_;
  bool learns_;
  size_t left_;
  uint32_t used_ = 0;
  bool dead_ = false;
  std::vector<uint64_t> open_;     // The vertices with no colour.
  std::vector<uint64_t> allowed_;  // For each colour, those that may take it.
  std::vector<uint64_t> lost_;  // For each depth, those that lost its colour.
  std::vector<uint32_t> options_;  // How many colours each may take.
  std::vector<uint32_t> users_;    // How many have each colour.
  std::vector<uint32_t> failures_;
  std::vector<uint32_t> scales_;  // Falls as a vertex fails.
  Coloring coloring_;
};

}  // namespace bitsolve::color

#endif  // BITSOLVE_BITBOARD_COLOR_DSATUR_H_

#include "bitsolve/bitboard/color/chromatic.h"

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <numeric>
#include <span>
#include <utility>

#include "bitsolve/bitboard/color/dsatur.h"
#include "bitsolve/core/search.h"

namespace bitsolve::color {
namespace {

constexpr uint32_t kNoColor = std::numeric_limits<uint32_t>::max();

// Gives each of `order`, the last first, the least colour that fits.
void Fill(const Neighbours& graph, std::span<const Vertex> order,
          Coloring& coloring) {
  std::vector<bool> near;
  for (size_t i = order.size(); i-- > 0;) {
    near.assign(graph[order[i]].size() + 1, false);
    for (const Vertex other : graph[order[i]]) {
      if (coloring[other] < near.size()) near[coloring[other]] = true;
    }
    coloring[order[i]] = static_cast<uint32_t>(
        std::find(near.begin(), near.end(), false) - near.begin());
  }
}

// Takes away vertices with fewer neighbours than colours, for as long as there
// are any. Whatever colours the rest get, Fill finds one for each of these.
std::vector<Vertex> Peel(const Neighbours& graph, uint32_t colors) {
  std::vector<size_t> degrees;
  std::vector<Vertex> peeled;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    degrees.push_back(graph[vertex].size());
    if (degrees.back() < colors) peeled.push_back(vertex);
  }
  for (size_t next = 0; next < peeled.size(); ++next) {
    for (const Vertex other : graph[peeled[next]]) {
      if (degrees[other]-- == colors) peeled.push_back(other);
    }
  }
  return peeled;
}

// The search for a colouring with some number of colours, a turn at a time.
class Attempt {
 public:
  enum Verdict { kOpen, kFound, kImpossible };

  Attempt(const Neighbours& graph, uint32_t colors)
      : graph_(graph),
        colors_(colors),
        peeled_(Peel(graph, colors)),
        coloring_(graph.size(), kNoColor) {
    std::vector<bool> removed(graph.size());
    for (const Vertex vertex : peeled_) removed[vertex] = true;
    parts_ = ConnectedParts(graph, std::move(removed));
  }

  // Each turn starts afresh with what the failures have taught, and is longer
  // than the last.
  Verdict TakeTurn(Meter& meter) {
    for (; !parts_.empty(); parts_.pop_back(), part_ = nullptr) {
      if (part_ == nullptr && !EnterPart()) return kImpossible;
      if (!meter.Check()) return kOpen;
      bool found = false;
      Walk<Dsatur> walk(*root_);
      walk.Continue(
          meter, {.nodes = nodes_ + part_->size()}, [&](const Dsatur& solved) {
            for (Vertex vertex = 0; vertex < part_->size(); ++vertex)
              coloring_[part_->NameOf(vertex)] = solved.coloring()[vertex];
            found = true;
            return false;
          });
      if (found) continue;
      if (walk.done()) return kImpossible;
      root_->LearnFrom(walk.problem());
      nodes_ *= 2;
      return kOpen;
    }
    Fill(graph_, peeled_, coloring_);
    return kFound;
  }

  uint32_t colors() const { return colors_; }
  const Coloring& coloring() const { return coloring_; }

  // No colouring has fewer colours. Requires the verdict kImpossible.
  uint32_t fewest_possible() const {
    return std::max(colors_ + 1, clique_size_);
  }

 private:
  bool EnterPart() {
    part_ = std::make_unique<Subgraph>(graph_, parts_.back());
    const std::vector<Vertex> clique = part_->FindClique();
    clique_size_ = static_cast<uint32_t>(clique.size());
    if (clique_size_ > colors_) return false;
    root_.emplace(*part_, colors_, clique, true);
    return true;
  }

  const Neighbours& graph_;
  uint32_t colors_;
  std::vector<Vertex> peeled_;
  Coloring coloring_;
  std::vector<std::vector<Vertex>> parts_;  // The last is under way.
  std::unique_ptr<Subgraph> part_;
  std::optional<Dsatur> root_;
  uint32_t clique_size_ = 0;
  uint64_t nodes_ = 1000;
};

}  // namespace

// Two attempts, each with its graph and its root, and one search.
uint64_t BytesToColor(size_t vertices) { return 5 * Subgraph::Bytes(vertices); }

std::optional<Coloring> ColorWith(const Neighbours& graph, uint32_t colors,
                                  Meter& meter) {
  Attempt attempt(graph, colors);
  Attempt::Verdict verdict = Attempt::kOpen;
  while (verdict == Attempt::kOpen && !meter.gave_up())
    verdict = attempt.TakeTurn(meter);
  if (verdict != Attempt::kFound) return std::nullopt;
  return attempt.coloring();
}

// The bounds close in from both sides by turns: a few colours too many can be
// harder to search than the fewest, which force more.
Coloring ColorWithFewest(const Neighbours& graph, Meter& meter) {
  Coloring best = ColorGreedily(graph);
  uint32_t upper = Renumber(best);
  uint32_t lower = std::min(upper, 2U);
  std::array<std::unique_ptr<Attempt>, 2> attempts;
  for (size_t turn = 0; lower < upper && !meter.gave_up(); ++turn) {
    const uint32_t colors = turn % 2 == 0 ? lower : upper - 1;
    // The one that has been at this number the longest goes on.
    if (attempts[1 - turn % 2] != nullptr &&
        attempts[1 - turn % 2]->colors() == colors)
      std::swap(attempts[0], attempts[1]);
    std::unique_ptr<Attempt>& attempt = attempts[turn % 2];
    if (attempt == nullptr || attempt->colors() != colors) {
      attempt = nullptr;
      attempt = std::make_unique<Attempt>(graph, colors);
    }
    const Attempt::Verdict verdict = attempt->TakeTurn(meter);
    if (verdict == Attempt::kImpossible) lower = attempt->fewest_possible();
    if (verdict != Attempt::kFound) continue;
    best = attempt->coloring();
    upper = Renumber(best);
  }
  return best;
}

Coloring ColorGreedily(const Neighbours& graph) {
  std::vector<Vertex> order(graph.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](Vertex vertex) { return graph[vertex].size(); });
  Coloring coloring(graph.size(), kNoColor);
  Fill(graph, order, coloring);
  return coloring;
}

}  // namespace bitsolve::color

#include "bitsolve/bitboard/color/partitions.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <limits>
#include <numeric>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"

namespace bitsolve::color {
namespace {

// A state has a byte for each vertex of the frontier: the number of its colour,
// in the order that the colours first appear.
using States = absl::flat_hash_map<std::string, BigInt>;
constexpr size_t kMaxWidth = 250;

bool AreAClique(const Neighbours& graph, std::span<const Vertex> vertices) {
  return std::ranges::all_of(vertices, [&](const Vertex& vertex) {
    return std::all_of(vertices.data(), &vertex, [&](Vertex other) {
      return std::ranges::binary_search(graph[vertex], other);
    });
  });
}

// Takes a part's vertices in some order.
class Sweep {
 public:
  // How one vertex changes the frontier, at whose end it is put.
  struct Step {
    std::vector<size_t> neighbours;  // As places in the frontier.
    std::vector<size_t> kept;
  };

  // One keeps the frontier narrow. A graph's own numbers often do as well, and
  // keep neighbours together in it, which leaves fewer states.
  enum Order { kGreedy, kByNumber };

  Sweep(const Neighbours& graph, std::span<const Vertex> part, Order order)
      : graph_(graph), order_(order) {
    for (const Vertex vertex : part) marks_[vertex] = {};
    for (const Vertex vertex : part)
      ForEachNeighbour(vertex, [&](Vertex, Mark& other) { ++other.waiting; });
    next_to_frontier_ = {
        *std::ranges::min_element(part, {}, [&](Vertex vertex) {
          return std::pair(order == kGreedy ? marks_[vertex].waiting : 0,
                           vertex);
        })};
  }

  size_t width() const { return frontier_.size(); }

  // About how many there are now.
  double ExpectedStates(uint32_t colors) const {
    double states = 1;
    for (size_t i = 1; i < frontier_.size(); ++i) {
      const bool tied =
          std::ranges::binary_search(graph_[frontier_[i]], frontier_[i - 1]);
      const size_t choices = std::min<size_t>(colors, i / 2 + 2);
      states *=
          static_cast<double>(std::max<size_t>(choices - (tied ? 1 : 0), 1));
    }
    return states;
  }

  Step Next() {
    const auto best = std::ranges::min_element(
        next_to_frontier_, {}, [&](Vertex vertex) { return Cost(vertex); });
    const Vertex vertex = *best;
    next_to_frontier_.erase(best);
    marks_[vertex].taken = marks_[vertex].seen = true;
    ForEachNeighbour(vertex, [&](Vertex other, Mark& mark) {
      --mark.waiting;
      if (!std::exchange(mark.seen, true)) next_to_frontier_.push_back(other);
    });
    frontier_.push_back(vertex);
    Step step;
    for (size_t i = 0; i < frontier_.size(); ++i) {
      if (std::ranges::binary_search(graph_[vertex], frontier_[i]))
        step.neighbours.push_back(i);
      if (marks_[frontier_[i]].waiting > 0) step.kept.push_back(i);
    }
    std::erase_if(frontier_,
                  [&](Vertex old) { return marks_[old].waiting == 0; });
    return step;
  }

 private:
  struct Mark {
    int waiting = 0;  // Its neighbours that are not taken.
    bool taken = false;
    bool seen = false;
  };

  template <class Each>
  void ForEachNeighbour(Vertex vertex, const Each& each) {
    for (const Vertex other : graph_[vertex]) {
      const auto mark = marks_.find(other);
      if (mark != marks_.end()) each(other, mark->second);
    }
  }

  // How the frontier would grow, and then how loosely it is tied to it.
  std::pair<int, int> Cost(Vertex vertex) {
    if (order_ == kByNumber) return {vertex, 0};
    int growth = marks_[vertex].waiting > 0 ? 1 : 0;
    int ties = 0;
    ForEachNeighbour(vertex, [&](Vertex, const Mark& other) {
      growth -= other.taken && other.waiting == 1 ? 1 : 0;
      ties += other.taken ? 1 : 0;
    });
    return {growth, -ties};
  }

  const Neighbours& graph_;
  Order order_;
  absl::flat_hash_map<Vertex, Mark> marks_;
  std::vector<Vertex> frontier_;
  std::vector<Vertex> next_to_frontier_;
};

double ExpectedWork(const Neighbours& graph, std::span<const Vertex> part,
                    Sweep::Order order, uint32_t colors) {
  Sweep sweep(graph, part, order);
  double work = 0;
  for (size_t taken = 0; taken < part.size(); ++taken) {
    sweep.Next();
    if (sweep.width() >= kMaxWidth)
      return std::numeric_limits<double>::infinity();
    work += sweep.ExpectedStates(colors);
  }
  return work;
}

void Spread(std::string state, const BigInt& ways, const Sweep::Step& step,
            uint32_t colors, States& next) {
  const auto color_at = [&](size_t i) {
    return static_cast<uint8_t>(state[i]);
  };
  uint32_t used = 0;
  for (size_t i = 0; i < state.size(); ++i)
    used = std::max(used, color_at(i) + 1U);
  std::bitset<kMaxWidth + 1> barred;
  for (const size_t i : step.neighbours) barred.set(color_at(i));
  state.push_back(0);
  std::string key(step.kept.size(), '\0');
  for (uint32_t color = 0; color < std::min(used + 1, colors); ++color) {
    if (barred[color]) continue;
    state.back() = static_cast<char>(color);
    std::array<uint8_t, kMaxWidth + 1> numbers{};  // One more than the new one.
    uint8_t seen = 0;
    for (size_t i = 0; i < key.size(); ++i) {
      uint8_t& number = numbers[color_at(step.kept[i])];
      if (number == 0) number = ++seen;
      key[i] = static_cast<char>(number - 1);
    }
    mpz_addmul_ui(next[key].get_mpz_t(), ways.get_mpz_t(),
                  color < used ? 1 : colors - used);
  }
}

}  // namespace

BigInt RemoveSimplicial(const Neighbours& graph, uint32_t colors,
                        std::vector<bool>& removed) {
  // The table and the search are as good with a large clique.
  constexpr size_t kLargestClique = 32;
  std::vector<size_t> degrees;
  for (const std::vector<Vertex>& list : graph) degrees.push_back(list.size());
  std::vector<Vertex> queue(graph.size());
  std::iota(queue.begin(), queue.end(), 0);
  BigInt ways = 1;
  while (!queue.empty()) {
    const Vertex vertex = queue.back();
    queue.pop_back();
    if (removed[vertex] || degrees[vertex] > kLargestClique) continue;
    std::vector<Vertex> others = graph[vertex];
    std::erase_if(others, [&](Vertex other) { return removed[other]; });
    if (!AreAClique(graph, others)) continue;
    removed[vertex] = true;
    ways *= colors - std::min<size_t>(colors, others.size());
    for (const Vertex other : others) --degrees[other];
    queue.insert(queue.end(), others.begin(), others.end());
  }
  return ways;
}

std::optional<BigInt> CountByPartitions(const Neighbours& graph,
                                        std::span<const Vertex> part,
                                        uint32_t colors, uint64_t memory,
                                        Meter& meter) {
  const bool by_number = ExpectedWork(graph, part, Sweep::kByNumber, colors) <
                         ExpectedWork(graph, part, Sweep::kGreedy, colors);
  Sweep sweep(graph, part, by_number ? Sweep::kByNumber : Sweep::kGreedy);
  States now = {{"", 1}};
  for (size_t taken = 1; taken <= part.size(); ++taken) {
    const Sweep::Step step = sweep.Next();
    if (sweep.width() >= kMaxWidth || !meter.Check()) return std::nullopt;
    // A slot, with room for the table to double, and its key and its count.
    const uint64_t bytes_each =
        200 + sweep.width() + taken * std::bit_width(colors) / 8;
    States next;
    size_t visited = 0;
    for (const auto& [state, ways] : now) {
      Spread(state, ways, step, colors, next);
      if ((now.size() + next.size()) * bytes_each > memory ||
          (++visited % 4096 == 0 && !meter.Check()))
        return std::nullopt;
    }
    // Only whole steps count, since the order within one is that of a hash.
    meter.AddNodes(visited);
    now = std::move(next);
  }
  return now[""];
}

}  // namespace bitsolve::color

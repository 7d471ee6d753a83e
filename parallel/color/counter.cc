#include "bitsolve/parallel/color/counter.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "bitsolve/bitboard/color/dsatur.h"
#include "bitsolve/bitboard/color/partitions.h"
#include "bitsolve/parallel/tree.h"

namespace bitsolve::color {
namespace {

// The search of one part, which may be taken up several times.
class PartSearch {
 public:
  PartSearch(Dsatur root, uint32_t colors, const CountSpec& spec)
      : walk_(std::move(root)), spec_(spec), by_colors_(colors + 1) {}

  // Returns whether the count is known.
  bool Continue(uint64_t nodes, Meter& meter) {
    Tally(walk_, meter, {.nodes = nodes});
    return walk_.done() || Enough();
  }

  TreeEnd Finish(Run& run) {
    // The limit ends this part's search, and not the other parts'.
    Run own = {.stop = Stop(&run.stop, std::nullopt),
               .progress = run.progress,
               .trace = run.trace,
               .limit = std::nullopt};
    const auto work = [&](Walk<Dsatur>& walk, Meter& meter, Slice slice) {
      Tally(walk, meter, slice);
      if (Enough()) own.stop.Request();
      return Delivery();
    };
    return SearchTree(std::make_unique<WalkBranch<Dsatur, decltype(work)>>(
                          std::move(walk_), work),
                      false, spec_.threads, own);
  }

  // A solution with u colours stands for each way to name them.
  BigInt Total() {
    const std::scoped_lock lock(mutex_);
    BigInt total = 0;
    for (size_t used = by_colors_.size(); used-- > 0;)
      total = total * (spec_.colors - used) + by_colors_[used];
    return total;
  }

  bool Enough() { return spec_.limit.has_value() && Total() >= *spec_.limit; }

 private:
  void Tally(Walk<Dsatur>& walk, Meter& meter, Slice slice) {
    std::vector<uint64_t> found(by_colors_.size());
    walk.Continue(meter, slice, [&](const Dsatur& solved) {
      ++found[solved.colors_used()];
      return true;
    });
    const std::scoped_lock lock(mutex_);
    for (size_t used = 0; used < found.size(); ++used)
      by_colors_[used] += found[used];
  }

  Walk<Dsatur> walk_;
  const CountSpec& spec_;
  std::mutex mutex_;
  std::vector<uint64_t> by_colors_;
};

// The search suits graphs with few colourings, and the table those with a
// narrow frontier. They take turns, each with more room than the last.
Counted CountPart(const Neighbours& graph, const std::vector<Vertex>& vertices,
                  const CountSpec& spec, Run& run, Meter& meter) {
  constexpr uint64_t kBytesPerNode = 16;
  const Subgraph part(graph, vertices);
  const std::vector<Vertex> clique = part.FindClique();
  if (clique.size() > spec.colors) return {0};
  const auto colors =
      static_cast<uint32_t>(std::min<size_t>(spec.colors, part.size()));
  PartSearch search(Dsatur(part, colors, clique, false), colors, spec);
  for (uint64_t room = 1 << 17; spec.memory != nullptr; room *= 8) {
    const uint64_t bytes =
        spec.memory->Allows(room) ? room : spec.memory->bytes();
    if (search.Continue(bytes / kBytesPerNode, meter)) return {search.Total()};
    std::optional<BigInt> count =
        CountByPartitions(graph, vertices, spec.colors, bytes, meter);
    if (count.has_value() || meter.gave_up()) return {std::move(count)};
    if (bytes < room) break;
  }
  const TreeEnd end = search.Finish(run);
  if (end.stopped && !search.Enough()) return {};
  return {search.Total(), end.threads};
}

}  // namespace

Counted CountColorings(const Neighbours& graph, const CountSpec& spec,
                       Run& run) {
  std::vector<bool> removed(graph.size());
  Counted all = {spec.memory != nullptr
                     ? RemoveSimplicial(graph, spec.colors, removed)
                     : BigInt(1)};
  Meter meter(run, 0);
  for (const auto& vertices : ConnectedParts(graph, std::move(removed))) {
    if (*all.count == 0) break;
    const Counted part = CountPart(graph, vertices, spec, run, meter);
    if (!part.count.has_value()) return {};
    *all.count *= *part.count;
    all.threads = std::max(all.threads, part.threads);
  }
  meter.Finish();
  return all;
}

}  // namespace bitsolve::color

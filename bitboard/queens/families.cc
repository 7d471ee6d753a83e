#include "bitsolve/bitboard/queens/families.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "bitsolve/core/bits.h"

namespace bitsolve::queens {
namespace {

// Calls `visit` on each subset of `set` that has two members.
template <class Visit>
void ForEachPair(LineSet set, const Visit& visit) {
  for (LineSet rest = set; rest != 0; rest = WithoutLowestBit(rest)) {
    for (const int second : Members(WithoutLowestBit(rest))) {
      visit(LowestBit(rest) | LineSet{1} << second);
    }
  }
}

// The sets that have no family yet, and how many of them each choice of shared
// rows would take in.
class Orphans {
 public:
  explicit Orphans(int width)
      : present_(size_t{1} << width), reach_(size_t{1} << width) {}

  bool Has(LineSet set) const { return present_[set]; }
  size_t Reach(LineSet shared) const { return reach_[shared]; }

  void Add(LineSet set) {
    present_[set] = true;
    ForEachPair(set, [&](LineSet pair) { ++reach_[set ^ pair]; });
  }

  void Remove(LineSet set) {
    if (!Has(set)) return;
    present_[set] = false;
    ForEachPair(set, [&](LineSet pair) { --reach_[set ^ pair]; });
  }

 private:
  std::vector<bool> present_;
  std::vector<uint8_t> reach_;
};

// Central rows have the fewest free squares, so sharing them keeps the shared
// search small.
std::vector<LineSet> CentralSetsFirst(int size, int width) {
  std::vector<std::pair<int, LineSet>> by_spread;
  for (const LineSet set : SetsOfSize(size, width)) {
    int spread = 0;
    for (const int row : Members(set)) spread += std::abs(2 * row + 1 - width);
    by_spread.emplace_back(spread, set);
  }
  std::ranges::sort(by_spread);
  std::vector<LineSet> sets;
  sets.reserve(by_spread.size());
  for (const auto& [spread, set] : by_spread) sets.push_back(set);
  return sets;
}

}  // namespace

std::vector<Family> GroupIntoFamilies(
    std::span<const LineSet> sets, int width,
    absl::FunctionRef<LineSet(LineSet)> twin) {
  std::vector<Family> families;
  if (sets.empty()) return families;
  const int size = std::popcount(sets.front());
  if (size < 2) {
    for (const LineSet set : sets) {
      if (set <= twin(set) || std::ranges::count(sets, twin(set)) == 0) {
        families.push_back({set, {set}});
      }
    }
    return families;
  }

  Orphans orphans(width);
  for (const LineSet set : sets) orphans.Add(set);
  const std::vector<LineSet> choices = CentralSetsFirst(size - 2, width);
  // Greedy: always take a choice that reaches the most orphans.
  for (size_t wanted = MaxFamily(size, width); wanted > 0; --wanted) {
    for (const LineSet shared : choices) {
      while (orphans.Reach(shared) >= wanted) {
        Family& family = families.emplace_back(Family{shared, {}});
        ForEachPair(LowBits(width) ^ shared, [&](LineSet pair) {
          const LineSet set = shared | pair;
          if (!orphans.Has(set) || family.members.size() == kMaxFamily) return;
          family.members.push_back(set);
          orphans.Remove(set);
          orphans.Remove(twin(set));
        });
      }
    }
  }
  return families;
}

}  // namespace bitsolve::queens

#include "bitsolve/parallel/subsets/meeting.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "bitsolve/parallel/runner.h"

namespace bitsolve::subsets {
namespace {

// Those of the first `items` that are not above the target, the lightest first,
// so that equal ones share a part.
std::vector<size_t> Usable(const Reduced& problem, size_t items, Count target) {
  std::vector<size_t> usable;
  for (size_t item = 0; item < items; ++item) {
    if (problem.weights[item] <= target) usable.push_back(item);
  }
  std::ranges::stable_sort(usable, {},
                           [&](size_t item) { return problem.weights[item]; });
  return usable;
}

Halves HalvesOf(const Reduced& problem, std::span<const size_t> items) {
  std::vector<uint64_t> weights;
  for (const size_t item : items) weights.push_back(problem.weights[item]);
  return Halves(weights);
}

// The items that are taken, of the first ones, given which add their weights.
Subset Taken(const Reduced& problem, const std::vector<bool>& adds) {
  Subset taken;
  for (size_t item = 0; item < adds.size(); ++item) {
    if (adds[item] != (problem.negative[item] != 0)) taken.push_back(item);
  }
  return taken;
}

void SetFromMask(std::span<const size_t> items, Count mask,
                 std::vector<bool>& adds) {
  for (const size_t item : items) {
    adds[item] = (mask & 1) != 0;
    mask >>= 1;
  }
}

}  // namespace

void Meeting::Sweep(const Halves& halves, Count target, double share,
                    Halves::Matched matched) {
  constexpr uint32_t kThreadsPayFrom = 256;
  std::atomic<uint32_t> next = 0;
  std::atomic<uint32_t> end = halves.residues();
  std::mutex mutex;
  const int threads =
      RunOnThreads(end < kThreadsPayFrom ? 1 : threads_, run_.stop, [&] {
        Halves::Scratch scratch;
        for (uint32_t residue = next++; residue < end && !run_.stop.Requested();
             residue = next++) {
          Meter meter(run_, share / halves.residues());
          halves.Match(target, residue, scratch, meter,
                       [&](Pairs left, Pairs right) {
                         const std::scoped_lock lock(mutex);
                         if (residue < end && !matched(left, right))
                           end = residue;
                         return residue < end;
                       });
          meter.Finish();
        }
      });
  threads_used_ = std::max(threads_used_, threads);
}

size_t Meeting::WeightsToCount(const Reduced& problem) {
  return static_cast<size_t>(std::ranges::count_if(
      problem.weights,
      [&](uint64_t weight) { return weight <= problem.target; }));
}

// A few more weights than they have bits make almost every middling sum.
size_t Meeting::WeightsToSolve(const Reduced& problem) {
  const std::vector<size_t> usable =
      Usable(problem, problem.size(), problem.target);
  size_t weights = std::min<size_t>(usable.size(), 48);
  while (weights < std::min(usable.size(), Halves::kMaxWeights) &&
         weights < std::bit_width(problem.weights[usable[weights]]) + 12)
    ++weights;
  return weights;
}

// The halves share the lightest items. The others are searched depth first,
// toward a target in the middle of what the halves can make.
std::optional<Subset> Meeting::Solve() {
  const std::vector<size_t> usable =
      Usable(problem_, problem_.size(), problem_.target);
  const size_t shared = WeightsToSolve(problem_);
  const Halves halves = HalvesOf(problem_, std::span(usable).first(shared));
  std::vector<Count> totals = {0};
  for (const size_t item : usable)
    totals.push_back(totals.back() + problem_.weights[item]);

  struct Node {
    size_t undecided;
    Count rest;
    bool added;  // Whether the item that was decided last adds its weight.
  };
  std::vector<Node> stack = {{usable.size(), problem_.target, false}};
  std::vector<bool> adds(problem_.size());
  while (!stack.empty() && !run_.stop.Requested()) {
    const auto [undecided, rest, added] = stack.back();
    stack.pop_back();
    if (undecided < usable.size()) adds[usable[undecided]] = added;
    if (rest > totals[undecided]) continue;  // Or it wrapped round below 0.
    if (undecided > shared) {
      const uint64_t weight = problem_.weights[usable[undecided - 1]];
      const bool add_first = 2 * rest > totals[undecided];
      for (const bool add : {!add_first, add_first})
        stack.push_back({undecided - 1, rest - (add ? weight : 0), add});
      continue;
    }
    std::optional<Count> mask;
    Sweep(halves, rest, shared == usable.size() ? 1 : 0,
          [&](Pairs left, Pairs right) {
            mask = halves.FirstMask(0, left) | halves.FirstMask(1, right);
            return false;
          });
    if (!mask.has_value()) continue;
    SetFromMask(std::span(usable).first(shared), *mask, adds);
    return Taken(problem_, adds);
  }
  return std::nullopt;
}

Count Meeting::CountAll() {
  const Halves halves =
      HalvesOf(problem_, Usable(problem_, problem_.size(), problem_.target));
  Count count = 0;
  Sweep(halves, problem_.target, 1, [&](Pairs left, Pairs right) {
    count += halves.Ways(0, left) * halves.Ways(1, right);
    return true;
  });
  return count;
}

void Meeting::List(Found found) {
  Subset later;
  ListAmong(problem_.size(), problem_.target, later, found);
}

// The halves meet subsets in no order, so they are gathered and sorted. If
// there are too many for that, the last item is decided first. `later` has the
// items taken so far, the last first.
bool Meeting::ListAmong(size_t items, Count target, Subset& later,
                        Found found) {
  constexpr size_t kMostGathered = 1 << 18;
  if (target > problem_.totals[items]) return true;
  std::vector<size_t> usable = Usable(problem_, items, target);
  const std::vector<Count> masks = Gather(usable, target, kMostGathered);
  if (run_.stop.Requested()) return false;
  if (masks.size() >= kMostGathered) {
    // Items above the target have only one way to go.
    const size_t last = *std::ranges::max_element(usable);
    const size_t before = later.size();
    for (size_t item = items - 1; item > last; --item) {
      if (problem_.negative[item] != 0) later.push_back(item);
    }
    bool go_on =
        ListAmong(last, target - problem_.Added(last, false), later, found);
    later.push_back(last);
    go_on = go_on &&
            ListAmong(last, target - problem_.Added(last, true), later, found);
    later.resize(before);
    return go_on;
  }
  std::ranges::sort(usable);
  std::vector<bool> adds(items);
  for (const Count mask : masks) {
    SetFromMask(usable, mask, adds);
    Subset subset = Taken(problem_, adds);
    subset.insert(subset.end(), later.rbegin(), later.rend());
    if (!found(subset)) return false;
  }
  return true;
}

std::vector<Count> Meeting::Gather(std::span<const size_t> usable, Count target,
                                   size_t most) {
  const Halves halves = HalvesOf(problem_, usable);
  std::vector<Count> masks;
  Sweep(halves, target, 0, [&](Pairs left, Pairs right) {
    return halves.ForEachMask(0, left, [&](Count low) {
      return halves.ForEachMask(1, right, [&](Count high) {
        masks.push_back(low | high);
        return masks.size() < most;
      });
    });
  });
  if (masks.size() >= most) return masks;
  std::vector<Count> bits;  // Of each weight, among the items in their order.
  Count negative = 0;
  for (const size_t item : usable) {
    bits.push_back(Count{1} << static_cast<int>(std::ranges::count_if(
                       usable, [&](size_t other) { return other < item; })));
    if (problem_.negative[item] != 0) negative |= bits.back();
  }
  for (Count& mask : masks) {
    Count by_weight = std::exchange(mask, 0);
    for (size_t i = 0; by_weight != 0; ++i, by_weight >>= 1)
      mask |= (by_weight & 1) != 0 ? bits[i] : 0;
  }
  std::ranges::sort(masks, {}, [&](Count mask) { return mask ^ negative; });
  return masks;
}

}  // namespace bitsolve::subsets

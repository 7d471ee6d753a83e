// Cuts a problem's search tree into subtrees that can be searched apart.
#ifndef BITSOLVE_CORE_SUBTREES_H_
#define BITSOLVE_CORE_SUBTREES_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "bitsolve/core/search.h"
#include "bitsolve/core/units.h"

namespace bitsolve {

// A trace needs the tree whole.
enum class Cut { kWhole, kSubtrees };

// Replaces `roots` by their children, level by level, until there are `wanted`
// subtrees or only solutions are left. Keeps the depth-first order.
template <Problem P>
std::vector<P> SplitIntoSubtrees(std::vector<P> roots, size_t wanted) {
  for (bool split = true; split && roots.size() < wanted;) {
    split = false;
    std::vector<P> children;
    for (const P& root : roots) {
      if (root.Complete()) {
        children.push_back(root);
        continue;
      }
      split = true;
      for (const typename P::Choice choice : root.Choices()) {
        children.emplace_back(root).Apply(choice);
      }
    }
    roots = std::move(children);
  }
  return roots;
}

// A unit for each item, which `count(item, meter)` counts.
template <class Item, class CountItem>
std::unique_ptr<Units> UnitsOf(std::vector<Item> items, CountItem count) {
  class ItemUnits : public Units {
   public:
    ItemUnits(std::vector<Item> all, CountItem each)
        : items_(std::move(all)), count_(std::move(each)) {}

    uint64_t size() const override { return items_.size(); }

    Counter NewCounter() const override {
      return
          [this](uint64_t unit, Meter& meter) { count_(items_[unit], meter); };
    }

   private:
    std::vector<Item> items_;
    CountItem count_;
  };
  return std::make_unique<ItemUnits>(std::move(items), std::move(count));
}

// Adds each solution below `problem` to the meter `weight` times.
template <Problem P>
void CountBelow(P problem, uint64_t weight, Meter& meter) {
  Search(std::move(problem), meter, [&](const P&) {
    meter.AddSolutions(weight);
    return true;
  });
}

template <Problem P>
std::unique_ptr<Units> SubtreeUnits(std::vector<P> subtrees, uint64_t weight) {
  return UnitsOf(std::move(subtrees), [weight](const P& root, Meter& meter) {
    CountBelow(root, weight, meter);
  });
}

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_SUBTREES_H_

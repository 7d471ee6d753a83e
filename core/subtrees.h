// Cuts a problem's search tree into subtrees that can be searched apart.
#ifndef BITSOLVE_CORE_SUBTREES_H_
#define BITSOLVE_CORE_SUBTREES_H_

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bitsolve/core/search.h"
#include "bitsolve/core/units.h"

namespace bitsolve {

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

// A unit for each subtree. Every solution counts `weight` times.
template <Problem P>
class SubtreeUnits : public Units {
 public:
  SubtreeUnits(std::vector<P> subtrees, uint64_t weight)
      : subtrees_(std::move(subtrees)), weight_(weight) {}

  uint64_t size() const override { return subtrees_.size(); }

  Counter NewCounter() const override {
    return [this](uint64_t unit, Meter& meter) {
      P problem = subtrees_[unit];
      Search(problem, meter, [&](const P&) {
        meter.AddSolutions(weight_);
        return true;
      });
    };
  }

 private:
  std::vector<P> subtrees_;
  uint64_t weight_;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_SUBTREES_H_

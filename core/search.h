// The choose, explore, undo search, for any problem that states its choices.
#ifndef BITSOLVE_CORE_SEARCH_H_
#define BITSOLVE_CORE_SEARCH_H_

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/base/attributes.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/pacer.h"
#include "bitsolve/core/problem.h"

namespace bitsolve {

struct PruneNothing {
  template <class P>
  constexpr bool operator()(const P& /*problem*/) const {
    return false;
  }
};

// A depth-first search that can pause, go on, and be cut in two.
//
// It is a plain recursion for a stretch of nodes. It then unwinds, and notes
// what each level had left to do in an agenda. So the stack stays small however
// deep the tree is, and the agenda is all that another thread needs.
template <Problem P>
class Walk {
 public:
  explicit Walk(P root) : problem_(std::move(root)) {}

  bool done() const { return started_ && agenda_.empty(); }

  // Calls `found(problem)` on each solution, and passes over the subtrees for
  // which `prune(problem)` holds. Returns at the end of the tree or the slice,
  // when the meter gives up, or when `found` returns false.
  template <std::predicate<const P&> Found, class Prune = PruneNothing>
  void Continue(Meter& meter, Slice slice, const Found& found,
                const Prune& prune = {}) {
    Pacer pacer(meter, slice);
    trace_ = meter.trace();
    paused_ = false;
    while (!done() && !paused_) {
      const uint64_t stretch = pacer.NextStretch();
      if (stretch == 0) return;
      const Visitor<Found, Prune> visitor = {found, prune};
      const auto nodes = static_cast<int64_t>(stretch);
      const int64_t left = trace_ != nullptr ? Advance<true>(visitor, nodes)
                                             : Advance<false>(visitor, nodes);
      pacer.Spend(static_cast<uint64_t>(nodes - left));
    }
  }

  // Where the search stands.
  const P& problem() const { return problem_; }

  // The steps that are noted: subtrees to search, and choices to take back.
  size_t steps() const { return agenda_.size(); }

  // Gives away the next `count` steps, and keeps all that comes after them.
  Walk SplitOff(size_t count) {
    Walk front(problem_);
    front.started_ = true;
    const std::span<const Step> given = std::span(agenda_).last(count);
    front.agenda_.assign(given.begin(), given.end());
    for (; count > 0; --count, agenda_.pop_back()) {
      if (agenda_.back().applied) problem_.Undo(agenda_.back().choice);
    }
    return front;
  }

 private:
  using Choice = typename P::Choice;

  struct Step {
    Choice choice;
    bool applied;  // If so, it is to be taken back, and otherwise to be tried.
  };

  template <class Found, class Prune>
  struct Visitor {
    Found found;
    Prune prune;
  };

  // In place of the nodes that are left, which are then in `nodes_left_`.
  static constexpr int64_t kUnwinding = std::numeric_limits<int64_t>::min();

  // These two take the nodes that the stretch has left, and return them. That
  // is a few below 0 if the last ones were leaves.
  template <bool kTraced, class V>
  int64_t Advance(const V& visitor, int64_t left) {
    if (!std::exchange(started_, true)) left = Descend<kTraced>(visitor, left);
    while (left != kUnwinding && !agenda_.empty()) {
      Step& step = agenda_.back();
      if (step.applied) {
        Undo<kTraced>(step.choice);
        agenda_.pop_back();
      } else if (left <= 0) {
        break;
      } else {
        step.applied = true;
        Apply<kTraced>(step.choice);
        left = Descend<kTraced>(visitor, left - 1);
      }
    }
    // Back down to where the recursion stopped.
    for (; !unwound_.empty(); unwound_.pop_back()) {
      const Step& step = agenda_.emplace_back(unwound_.back());
      if (step.applied) problem_.Apply(step.choice);
    }
    return left == kUnwinding ? nodes_left_ : left;
  }

  template <bool kTraced, class V>
  ABSL_ATTRIBUTE_ALWAYS_INLINE int64_t Descend(const V& visitor, int64_t left) {
    const P& view = problem_;
    if (view.Complete()) {
      if (visitor.found(view)) [[likely]]
        return left;
      paused_ = true;
      nodes_left_ = left;
      return kUnwinding;
    }
    if (visitor.prune(view)) return left;
    auto&& choices = view.Choices();
    if (choices.begin() == choices.end()) return left;
    return Expand<kTraced>(visitor, left, choices.begin(), choices.end());
  }

  template <bool kTraced, class V, class Iterator, class End>
  int64_t Expand(const V& visitor, int64_t left, Iterator next, End end) {
    if (left <= 0) [[unlikely]] {
      nodes_left_ = left;
      return Postpone(next, end, false);
    }
    do {
      const Choice choice = *next;
      Apply<kTraced>(choice);
      left = Descend<kTraced>(visitor, left - 1);
      if (left == kUnwinding) [[unlikely]] {
        problem_.Undo(choice);
        return Postpone(next, end, true);
      }
      Undo<kTraced>(choice);
      ++next;
    } while (next != end);
    return left;
  }

  // `applied` is whether the first choice was under way.
  template <class Iterator, class End>
  ABSL_ATTRIBUTE_NOINLINE int64_t Postpone(Iterator next, End end,
                                           bool applied) {
    for (; next != end; ++next)
      unwound_.push_back({*next, std::exchange(applied, false)});
    return kUnwinding;
  }

  template <bool kTraced>
  void Apply(const Choice& choice) {
    if constexpr (kTraced) Report(depth_++, "choose ", choice);
    problem_.Apply(choice);
  }

  template <bool kTraced>
  void Undo(const Choice& choice) {
    problem_.Undo(choice);
    if constexpr (kTraced) Report(--depth_, "undo ", choice);
  }

  void Report(size_t depth, const char* action, const Choice& choice) const {
    std::string line = std::string(2 * depth, ' ') + action;
    if constexpr (requires { problem_.Describe(choice); }) {
      line += problem_.Describe(choice);
    } else if constexpr (std::integral<Choice>) {
      line += std::to_string(choice);
    } else {
      line.pop_back();
    }
    (*trace_)(line);
  }

  P problem_;
  int64_t nodes_left_ = 0;
  bool started_ = false;
  bool paused_ = false;
  std::vector<Step> agenda_;   // The next step is the last.
  std::vector<Step> unwound_;  // The next step is the first.
  const Trace* trace_ = nullptr;
  size_t depth_ = 0;  // Kept only for a trace.
};

// Calls `found(problem)` on each solution, depth first, until it returns false
// or the meter gives up.
template <Problem P, std::predicate<const P&> Found>
void Search(P root, Meter& meter, const Found& found) {
  Walk<P>(std::move(root)).Continue(meter, {}, found);
}

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_SEARCH_H_

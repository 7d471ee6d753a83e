// The choose, explore, undo search, for any problem that states its choices.
#ifndef BITSOLVE_CORE_SEARCH_H_
#define BITSOLVE_CORE_SEARCH_H_

#include <concepts>
#include <cstdint>

#include "bitsolve/core/meter.h"

namespace bitsolve {

// A problem is a partial solution. A copy is the root of its own subtree.
// The range from Choices() must stay valid while choices are applied and
// undone. A complete problem is a solution, and is not extended.
template <class P>
concept Problem = std::copyable<P> &&
    requires(P problem, const P view, typename P::Choice choice) {
  { view.Complete() } -> std::same_as<bool>;
  { *view.Choices().begin() } -> std::convertible_to<typename P::Choice>;
  problem.Apply(choice);
  problem.Undo(choice);
};

// Calls `found(problem)` on each solution below `problem`, depth first, and
// leaves `problem` as it was. Returns false if the meter ended the search, or
// `found` did by returning false.
template <Problem P, std::predicate<const P&> Found>
bool Search(P& problem, Meter& meter, const Found& found) {
  if (problem.Complete()) return found(problem);
  for (const typename P::Choice choice : problem.Choices()) {
    problem.Apply(choice);
    const bool go_on = meter.Visit() && Search(problem, meter, found);
    problem.Undo(choice);
    if (!go_on) return false;
  }
  return true;
}

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_SEARCH_H_

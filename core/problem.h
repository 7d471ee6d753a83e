// What a backtracking problem has to state to get a search.
#ifndef BITSOLVE_CORE_PROBLEM_H_
#define BITSOLVE_CORE_PROBLEM_H_

#include <concepts>
#include <cstdint>

namespace bitsolve {

// A problem is a partial solution, and a copy is the root of its own subtree.
//
//   Complete()     Whether it is a solution, which is not extended.
//   Choices()      The ways to extend it, as any range. The range is advanced
//                  only in the state that it was made in.
//   Apply(choice)  Extends it. The same choice in the same state must always
//                  give the same result.
//   Undo(choice)   Takes back the last choice that is still applied.
//
// It may also have `std::string Describe(Choice) const`, which names a choice
// that is not applied, for a trace.
template <class P>
concept Problem = std::copyable<P> && std::copyable<typename P::Choice> &&
    requires(P problem, const P view, typename P::Choice choice) {
  { view.Complete() } -> std::same_as<bool>;
  { *view.Choices().begin() } -> std::convertible_to<typename P::Choice>;
  problem.Apply(choice);
  problem.Undo(choice);
};

// A problem whose best solution has the greatest Value(). No solution below it
// may be worth more than its Bound().
template <class P>
concept BoundedProblem = Problem<P> && requires(const P view) {
  { view.Value() } -> std::convertible_to<int64_t>;
  { view.Bound() } -> std::convertible_to<int64_t>;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_PROBLEM_H_

// The search template: every question about a problem of your own.
//
// core/problem.h says what a problem must state. Solutions come in depth-first
// order whatever the threads, so each thread works on its own copy.
#ifndef BITSOLVE_API_SEARCH_H_
#define BITSOLVE_API_SEARCH_H_

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/internal/line_calls.h"
#include "bitsolve/api/internal/tree_calls.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/bits.h"
#include "bitsolve/core/problem.h"

namespace bitsolve::internal {

inline constexpr std::array kTemplateEngines = {
    OnTheTemplate({"search", "the search template"})};

inline absl::StatusOr<Stats> RunTemplate(
    const Options& options, StreamCall::Takes takes,
    absl::FunctionRef<absl::Status(EngineCall&)> work) {
  return RunEngine(options, takes, kTemplateEngines, kTemplateEngines[0], work);
}

}  // namespace bitsolve::internal

namespace bitsolve::search {

template <Problem P>
struct Solved {
  std::optional<P> solution;  // Empty if there is none.
  Stats stats;
};

// The first solution.
template <Problem P>
absl::StatusOr<Solved<P>> Solve(P root, const Options& options = {}) {
  Solved<P> solved;
  const auto stats = internal::RunTemplate(
      options, internal::StreamCall::kNeither, [&](internal::EngineCall& call) {
        return internal::FindFirst(std::move(root), call, solved.solution);
      });
  return internal::WithStats(stats, solved);
}

template <Problem P>
absl::StatusOr<CountResult> CountSolutions(P root,
                                           const Options& options = {}) {
  CountResult result;
  const auto stats = internal::RunTemplate(
      options, internal::StreamCall::kLimit, [&](internal::EngineCall& call) {
        LineOutput out(nullptr, options.limit, call.meter());
        absl::Status status = internal::CountLines(std::move(root), call, out);
        result = {out.lines(), out.at_limit(), {}};
        return status;
      });
  return internal::WithStats(stats, result);
}

// Calls `each(solution)` in order, one call at a time, from any thread. Several
// threads have to copy each solution, which ListText does not.
template <Problem P, std::invocable<const P&> Each>
absl::StatusOr<CountResult> List(P root, Each each,
                                 const Options& options = {}) {
  CountResult result;
  const auto visit = [&](const P& solution) {
    each(solution);
    result.at_limit = ++result.count == options.limit;
    return !result.at_limit;
  };
  const auto work = [&](internal::EngineCall& call) {
    if (call.threads() == 1) {
      Search(std::move(root), call.meter(), visit);
      return call.Outcome();
    }
    return internal::ForEachBatch<std::vector<P>>(
        std::move(root), call,
        [](const P& solution, std::vector<P>& batch) {
          batch.push_back(solution);
          return batch.size() * sizeof(P) < LineOutput::kBlockBytes;
        },
        [&](const std::vector<P>& batch) {
          return std::ranges::all_of(batch, visit);
        });
  };
  return internal::WithStats(
      internal::RunTemplate(options, internal::StreamCall::kLimit, work),
      result);
}

// Writes the string `line(solution)` for each solution, in order. `line` runs
// on all threads at once.
template <Problem P, std::invocable<const P&> Line>
absl::StatusOr<CountResult> ListText(P root, const Line& line, const Sink& sink,
                                     const Options& options = {}) {
  return internal::ListWith(
      options, internal::kTemplateEngines, internal::kTemplateEngines[0], sink,
      internal::AsJsonString("solution"),
      [&](internal::EngineCall& call, LineOutput& out) {
        return internal::ListLines(std::move(root), call, out, line);
      });
}

template <Problem P>
struct Best {
  std::optional<P> solution;
  absl::Status ended;  // Why it was stopped early, with the best so far.
  Stats stats;
};

// The first of the solutions with the greatest value.
template <BoundedProblem P>
absl::StatusOr<Best<P>> Maximize(P root, const Options& options = {}) {
  Best<P> best;
  const auto stats = internal::RunTemplate(
      options, internal::StreamCall::kNeither, [&](internal::EngineCall& call) {
        best.ended = internal::FindBest(std::move(root), internal::kNoValue,
                                        call, best.solution);
        return absl::OkStatus();
      });
  return internal::WithStats(stats, best);
}

}  // namespace bitsolve::search

#endif  // BITSOLVE_API_SEARCH_H_

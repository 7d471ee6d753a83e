// What can be asked of a problem's tree, within a call that is under way.
#ifndef BITSOLVE_API_INTERNAL_TREE_CALLS_H_
#define BITSOLVE_API_INTERNAL_TREE_CALLS_H_

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "bitsolve/api/internal/engine_call.h"
#include "bitsolve/core/line_output.h"

namespace bitsolve::internal {

// Calls `collect(solution, batch)` on any thread, and `deliver(batch)` in
// order. The first returns false when its batch is full, and the second to end
// the search.
template <class Batch, Problem P, class Collect, class Deliver>
absl::Status ForEachBatch(P root, EngineCall& call, const Collect& collect,
                          const Deliver& deliver) {
  const auto work = [&](Walk<P>& walk, Meter& meter, Slice slice) -> Delivery {
    Batch batch{};
    bool any = false;
    walk.Continue(meter, slice, [&](const P& solution) {
      any = true;
      // In a trace, an answer follows the choice that made it.
      return collect(solution, batch) && meter.trace() == nullptr;
    });
    if (!any) return nullptr;
    return
        [&deliver, full = std::move(batch)]() mutable { return deliver(full); };
  };
  return call.Outcome(call.Explore(std::move(root), true, work).stopped);
}

template <Problem P>
absl::Status FindFirst(P root, EngineCall& call, std::optional<P>& first) {
  return ForEachBatch<std::optional<P>>(
      std::move(root), call,
      [](const P& solution, std::optional<P>& found) {
        found = solution;
        return false;
      },
      [&](std::optional<P>& found) {
        first = std::move(found);
        return false;
      });
}

// Adds the number of solutions to an output that only counts.
template <Problem P>
absl::Status CountLines(P root, EngineCall& call, LineOutput& out) {
  const uint64_t limit = out.limit().value_or(~uint64_t{0});
  const bool limited = out.limit().has_value();
  call.run().limit = out.limit();
  const TreeEnd end = call.Explore(
      std::move(root), false, [=](Walk<P>& walk, Meter& meter, Slice slice) {
        uint64_t wanted = limit;
        if (limited) {
          walk.Continue(meter, slice, [&](const P&) { return --wanted != 0; });
        } else {
          // The smallest problems would feel that one test.
          walk.Continue(meter, slice, [&](const P&) {
            --wanted;
            return true;
          });
        }
        meter.AddSolutions(limit - wanted);
        return Delivery();
      });
  out.AddBlock("", end.solutions);
  return out.at_limit() ? absl::OkStatus() : call.Outcome(end.stopped);
}

// Adds `line(solution)` to the output for each solution, in order.
template <Problem P, class Line>
absl::Status ListLines(P root, EngineCall& call, LineOutput& out,
                       const Line& line) {
  if (out.only_counts()) return CountLines(std::move(root), call, out);
  struct Lines {
    std::string text;
    size_t bytes = 0;
    uint64_t count = 0;
  };
  const uint64_t limit = out.limit().value_or(~uint64_t{0});
  return ForEachBatch<Lines>(
      std::move(root), call,
      [&](const P& solution, Lines& lines) {
        const auto& answer = line(solution);
        const size_t end = lines.bytes + answer.size() + 1;
        if (end > lines.text.size()) lines.text.resize(2 * end);
        std::copy_n(answer.data(), answer.size(), &lines.text[lines.bytes]);
        lines.text[end - 1] = '\n';
        lines.bytes = end;
        return ++lines.count < limit && end < 8 * LineOutput::kBlockBytes;
      },
      [&](const Lines& lines) {
        return out.AddBlock({lines.text.data(), lines.bytes}, lines.count);
      });
}

template <Problem P>
absl::Status ListLines(P root, EngineCall& call, LineOutput& out) {
  return ListLines(std::move(root), call, out,
                   [](const P& solution) { return solution.line(); });
}

inline constexpr int64_t kNoValue = std::numeric_limits<int64_t>::min();

// Sets `best` to the first of the solutions with the greatest value, if that is
// above `floor`. If the search is stopped, it is the best that was seen.
template <BoundedProblem P>
absl::Status FindBest(P root, int64_t floor, EngineCall& call,
                      std::optional<P>& best) {
  const int64_t ceiling = root.Complete() ? root.Value() : root.Bound();
  // A tie with an earlier solution is of no use, but one with a later one is.
  std::atomic<int64_t> delivered = floor;
  std::atomic<int64_t> greatest = floor;
  std::mutex mutex;
  std::shared_ptr<const P> first;
  std::shared_ptr<const P> any;
  const auto work = [&](Walk<P>& walk, Meter& meter, Slice slice) -> Delivery {
    int64_t to_beat = delivered;
    if (greatest > to_beat) to_beat = greatest - 1;
    std::shared_ptr<const P> found;
    walk.Continue(
        meter, slice,
        [&](const P& solution) {
          if (solution.Value() <= to_beat) return true;
          to_beat = solution.Value();
          found = std::make_shared<const P>(solution);
          return to_beat < ceiling;
        },
        [&](const P& partial) {
          return to_beat != kNoValue && partial.Bound() <= to_beat;
        });
    if (found == nullptr) return nullptr;
    if (const std::scoped_lock lock(mutex); to_beat > greatest) {
      greatest = to_beat;
      any = found;
    }
    return [&, found, value = to_beat] {
      if (value > delivered) {
        delivered = value;
        first = found;
      }
      return value < ceiling;
    };
  };
  const bool stopped = call.Explore(std::move(root), true, work).stopped;
  if (const auto& chosen = stopped ? any : first) best = *chosen;
  return call.Outcome(stopped);
}

}  // namespace bitsolve::internal

#endif  // BITSOLVE_API_INTERNAL_TREE_CALLS_H_

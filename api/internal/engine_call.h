// A call that runs one engine on one input.
#ifndef BITSOLVE_API_INTERNAL_ENGINE_CALL_H_
#define BITSOLVE_API_INTERNAL_ENGINE_CALL_H_

#include <cstdint>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "bitsolve/api/internal/stream_call.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/parallel/tree.h"

namespace bitsolve::internal {

// From the textbook's on. The last is what "auto" stands for, unless a call
// names another.
using EngineList = std::span<const EngineTraits>;

std::vector<EngineInfo> InfoOf(EngineList engines);

inline constexpr EngineTraits kNaiveEngine = {
    {"naive", "the textbook's recursion"}};

constexpr EngineTraits OnTheTemplate(EngineInfo info) {
  return {.info = info, .threads = true, .traces = true};
}

// Takes any number of threads, and has no use for more than one.
constexpr EngineTraits Serial(EngineInfo info) {
  return {.info = info, .threads = true};
}

class EngineCall : public StreamCall {
 public:
  using StreamCall::StreamCall;

  absl::Status Choose(EngineList engines, const EngineTraits& automatic);

  bool Uses(const EngineTraits& engine) const {
    return engine.info.name == engine_;
  }

  // For the work on this thread.
  Meter& meter() { return meter_; }

  const MemoryLimit& memory() const { return memory_; }

  // An error if the naive engine is in use, and could recurse too deep.
  absl::Status CheckDepth(size_t depth, absl::string_view of_what) const;

  // Runs a WalkBranch's `work` on the call's threads.
  template <Problem P, class Worker>
  TreeEnd Explore(P root, bool in_order, const Worker& work) {
    const TreeEnd end = SearchTree(
        std::make_unique<WalkBranch<P, Worker>>(Walk<P>(std::move(root)), work),
        in_order, threads(), run());
    Used(end.threads).IgnoreError();
    return end;
  }

  // Why the work ended early, or OK if it did not.
  absl::Status Outcome(bool stopped = false);

 private:
  absl::string_view engine_;
  Meter meter_{run()};
  MemoryLimit memory_ = MemoryOf(options());
};

// Checks the options, picks the engine, and times `work`.
absl::StatusOr<Stats> RunEngine(
    const Options& options, StreamCall::Takes takes, EngineList engines,
    const EngineTraits& automatic,
    absl::FunctionRef<absl::Status(EngineCall&)> work);

// `result`, which the work has filled, with its statistics.
template <class Result>
absl::StatusOr<Result> WithStats(const absl::StatusOr<Stats>& stats,
                                 Result& result) {
  if (!stats.ok()) return stats.status();
  result.stats = *stats;
  return std::move(result);
}

// An error if `size` is past the limit.
absl::Status CheckLimit(size_t size, size_t limit, absl::string_view of_what);

// For a Grid that is not Valid.
absl::Status BadGrid(size_t max_cells);

// For a table that would pass the limit, when there is no leaner method.
absl::Status NeedsMemory(absl::string_view what, const MemoryLimit& limit);

}  // namespace bitsolve::internal

#endif  // BITSOLVE_API_INTERNAL_ENGINE_CALL_H_

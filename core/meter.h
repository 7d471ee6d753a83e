// What a search reports to, and learns from, the run that it is part of.
#ifndef BITSOLVE_CORE_METER_H_
#define BITSOLVE_CORE_METER_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "absl/strings/string_view.h"
#include "bitsolve/core/count.h"
#include "bitsolve/core/progress.h"
#include "bitsolve/core/stop.h"

namespace bitsolve {

// Gets a line, without its end, for each choice that is made or taken back.
using Trace = std::function<void(absl::string_view line)>;

// The state that all workers of one run share.
struct Run {
  Stop stop;
  Progress* progress = nullptr;     // Optional.
  const Trace* trace = nullptr;     // Optional.
  std::optional<uint64_t> limit;    // Stops the run at this many solutions.
  std::atomic<uint64_t> found = 0;  // Kept only while below `limit`.
};

// Counts the nodes and solutions of one piece of work on one thread, and
// touches the shared state only now and then.
class Meter {
 public:
  // `share` is this piece's part of the whole run's expected time.
  explicit Meter(Run& run, double share = 1) : run_(run), share_(share) {}

  // Counts a node. Returns false when the search must give up.
  [[nodiscard]] bool Visit() {
    return ++nodes_ % kNodesPerCheck != 0 || Check();
  }

  // Shares the counts so far. Returns false when the search must give up.
  [[nodiscard]] bool Check();

  void AddNodes(uint64_t nodes) { nodes_ += nodes; }
  void AddSolutions(Count solutions) { solutions_ += solutions; }

  // Reports that another `part` of this piece, from 0 to 1, is done.
  void Advance(double part);

  // Shares the final counts, and the rest of the piece's progress.
  void Finish();

  const Trace* trace() const { return run_.trace; }
  uint64_t nodes() const { return nodes_; }
  Count solutions() const { return solutions_; }

  // Whether the search was told to give up, so that `solutions` is too low.
  bool gave_up() const { return gave_up_; }

 private:
  static constexpr uint64_t kNodesPerCheck = 1 << 16;

  void Share();

  Run& run_;
  double share_;
  double done_ = 0;
  uint64_t nodes_ = 0;
  uint64_t shared_nodes_ = 0;
  Count solutions_ = 0;
  Count shared_solutions_ = 0;
  bool gave_up_ = false;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_METER_H_

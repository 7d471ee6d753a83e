// What every library call takes, and reports of its run.
#ifndef BITSOLVE_API_OPTIONS_H_
#define BITSOLVE_API_OPTIONS_H_

#include <cstdint>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "bitsolve/core/count.h"
#include "bitsolve/core/isa.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/progress.h"
#include "bitsolve/core/stop.h"
#include "bitsolve/core/stopwatch.h"

namespace bitsolve {

inline constexpr int kMaxThreads = 4096;

// An option that does not apply to a call or its engine is an InvalidArgument
// error, and is never ignored.
struct Options {
  // One of the puzzle's Engines(). "auto" is the fastest for the input.
  std::string engine = "auto";

  // The most threads to use. By default OMP_NUM_THREADS, else the cores that
  // the process may use; fewer where that is faster or memory is short.
  std::optional<int> threads = {};

  // By default the best that the CPU has.
  std::optional<Isa> isa = {};

  // Stop at this many answers.
  std::optional<uint64_t> limit = {};

  // The most bytes that tables may take; a call that needs more fails with
  // ResourceExhausted. By default half of what the machine or its cgroup has.
  std::optional<uint64_t> memory = {};

  // Fixes the random choices of a call that makes any.
  std::optional<uint64_t> seed = {};

  // After this long the call fails with DeadlineExceeded.
  std::optional<Seconds> timeout = {};

  // Once this is requested, the call fails with Cancelled.
  const Stop* stop = nullptr;

  // Reset by the call, then kept up to date for another thread to read.
  Progress* progress = nullptr;
  // Gets a line for each choice that is made or taken back, indented by depth.
  // It needs an engine on the search template, which "auto" then picks, and one
  // thread.
  Trace trace = nullptr;
};

struct EngineInfo {
  absl::string_view name;
  absl::string_view summary;
};

struct Stats {
  struct Part {
    uint64_t units;
    uint64_t of;
  };

  absl::string_view engine;
  std::optional<Isa> isa;  // Only engines that use vectors have one.
  int threads = 1;
  uint64_t nodes = 0;
  std::optional<Timing> reading;  // Of a stream. It goes on during the search.
  Timing setup;
  Timing search;

  // Set if the run was resumed or a shard, so that all above is for only a part
  // of the count.
  std::optional<Part> part;
};

struct CountResult {
  Count count = 0;
  bool at_limit = false;  // If so, `count` is the limit, and there may be more.
  Stats stats;
};

// The same for a count of any size.
struct BigCountResult {
  std::string count;  // In decimal digits.
  bool at_limit = false;
  Stats stats;
};

}  // namespace bitsolve

#endif  // BITSOLVE_API_OPTIONS_H_

// The run, threads and statistics of a call that works on many small jobs.
#ifndef BITSOLVE_API_INTERNAL_STREAM_CALL_H_
#define BITSOLVE_API_INTERNAL_STREAM_CALL_H_

#include "absl/status/status.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/parallel/ordered_stream.h"

namespace bitsolve::internal {

class StreamCall {
 public:
  enum Takes { kNeither, kLimit, kSeed };

  StreamCall(const Options& options, Takes takes);

  const Options& options() const { return options_; }
  Run& run() { return run_; }
  const Stop& stop() const { return run_.stop; }
  int threads() const { return threads_; }
  void Advance(double share) const { run_.progress->AddFraction(share); }

  // The options' seed, or a random one.
  uint64_t Seed() const;

  absl::Status RunStream(StreamSpec spec);

  // Notes how many threads a search used. 0 means that it gave up, and gets the
  // reason as an error.
  absl::Status Used(int threads);

  // Why the work was stopped, or OK if it was not.
  absl::Status Stopped() const;

  // With the time since `search` started.
  Stats stats(const Stopwatch& search) const;

 protected:
  // Checks what is left of the options once the engine has passed CheckOptions.
  absl::Status Adopt(const EngineTraits& engine);

  Isa isa() const { return isa_; }

 private:
  const Options& options_;
  Takes takes_;
  Progress own_progress_;  // Counts the nodes if the caller has none.
  Run run_;
  Stats stats_;
  Isa isa_ = Isa::kPortable;
  int threads_ = 1;
};

}  // namespace bitsolve::internal

#endif  // BITSOLVE_API_INTERNAL_STREAM_CALL_H_

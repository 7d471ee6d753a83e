#include "bitsolve/api/internal/stream_call.h"

#include <algorithm>
#include <random>

namespace bitsolve::internal {

StreamCall::StreamCall(const Options& options, Takes takes)
    : options_(options), takes_(takes), run_(StartRun(options)) {
  run_.limit.reset();  // It is for each job, not for the run.
  if (run_.progress == nullptr) run_.progress = &own_progress_;
}

absl::Status StreamCall::Adopt(const EngineTraits& engine) {
  if (options_.limit.has_value() && takes_ != kLimit)
    return absl::InvalidArgumentError("this takes no limit");
  if (options_.seed.has_value() && takes_ != kSeed)
    return absl::InvalidArgumentError("this takes no seed");
  const auto threads =
      ChooseThreads(options_, engine.threads ? kMaxThreads : 1, 0);
  if (!threads.ok()) return threads.status();
  threads_ = *threads;
  isa_ = ChooseIsa(options_);
  stats_.engine = engine.info.name;
  stats_.isa = engine.vectors ? std::optional(isa_) : std::nullopt;
  return absl::OkStatus();
}

uint64_t StreamCall::Seed() const {
  if (options_.seed.has_value()) return *options_.seed;
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>()(entropy);
}

absl::Status StreamCall::RunStream(StreamSpec spec) {
  spec.threads = threads_;
  const StreamEnd end = RunOrderedStream(spec, run_.stop);
  stats_.threads = std::max(stats_.threads, end.threads);
  return end.status;
}

absl::Status StreamCall::Used(int threads) {
  stats_.threads = std::max(stats_.threads, threads);
  return threads > 0 ? absl::OkStatus() : StoppedError(run_);
}

absl::Status StreamCall::Stopped() const {
  return run_.stop.Requested() ? StoppedError(run_) : absl::OkStatus();
}

Stats StreamCall::stats(const Stopwatch& search) const {
  Stats stats = stats_;
  stats.nodes = run_.progress->nodes();
  stats.search = search.Elapsed();
  return stats;
}

}  // namespace bitsolve::internal

#include "bitsolve/api/internal/call.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bitsolve/bitboard/simd/cpu.h"
#include "bitsolve/parallel/memory.h"
#include "bitsolve/parallel/runner.h"
#include "bitsolve/parallel/unit_sum.h"

namespace bitsolve::internal {
namespace {

constexpr uint64_t kMebibyte = 1 << 20;

}  // namespace

absl::Status CheckOptions(const Options& options, const EngineTraits& engine) {
  const int threads = options.threads.value_or(1);
  if (threads < 1 || threads > kMaxThreads) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "threads must be from 1 to %d, not %d", kMaxThreads, threads));
  }
  if (threads > 1 && !engine.threads) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "the %s engine runs on one thread, not %d", engine.info.name, threads));
  }
  if (options.trace && !engine.traces) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "the %s engine is not on the search template, so it has no trace",
        engine.info.name));
  }
  if (options.trace && threads > 1) {
    return absl::InvalidArgumentError(
        absl::StrFormat("a trace is of one thread, not %d", threads));
  }
  if (options.limit == 0U) {
    return absl::InvalidArgumentError("the limit must be 1 or more");
  }
  if (options.timeout.has_value() && !(options.timeout->count() > 0)) {
    return absl::InvalidArgumentError("the timeout must be above 0 seconds");
  }
  if (!options.isa.has_value()) return absl::OkStatus();
  if (!engine.vectors) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "the %s engine has no choice of instruction set", engine.info.name));
  }
  if (std::ranges::count(SupportedIsas(), *options.isa) == 0) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "this CPU cannot run %s; its best instruction set is %s",
        Name(*options.isa), Name(SupportedIsas().front())));
  }
  return absl::OkStatus();
}

absl::StatusOr<size_t> ChooseAmong(std::span<const EngineTraits> engines,
                                   const Options& options,
                                   const EngineTraits& automatic) {
  absl::string_view name = options.engine;
  if (name == "auto") {
    const auto traced = std::ranges::find(engines, true, &EngineTraits::traces);
    const bool for_trace =
        options.trace && !automatic.traces && traced != engines.end();
    name = for_trace ? traced->info.name : automatic.info.name;
  }
  for (size_t i = 0; i < engines.size(); ++i) {
    if (engines[i].info.name != name) continue;
    const absl::Status status = CheckOptions(options, engines[i]);
    if (!status.ok()) return status;
    return i;
  }
  return absl::InvalidArgumentError(absl::StrCat(
      "unknown engine '", name, "'; the engines are auto, ",
      absl::StrJoin(engines, ", ", [](std::string* out, EngineTraits engine) {
        absl::StrAppend(out, engine.info.name);
      })));
}

Isa ChooseIsa(const Options& options) {
  return options.isa.has_value() ? *options.isa : SupportedIsas().front();
}

MemoryLimit MemoryOf(const Options& options) {
  return {options.memory, DefaultMemoryBytes};
}

absl::StatusOr<int> ChooseThreads(const Options& options, int useful,
                                  uint64_t bytes_each) {
  const int wanted = std::min(options.threads.value_or(DefaultThreads()),
                              options.trace ? 1 : useful);
  const uint64_t needed = static_cast<uint64_t>(wanted) * bytes_each;
  const MemoryLimit limit = MemoryOf(options);
  if (limit.Allows(needed)) return wanted;
  const uint64_t memory = limit.bytes();
  if (!options.threads.has_value() && bytes_each <= memory) {
    return static_cast<int>(memory / bytes_each);
  }
  const int threads = options.threads.has_value() ? wanted : 1;
  return absl::ResourceExhaustedError(absl::StrFormat(
      "the tables of %d thread%s need up to %d MiB, and the memory limit is %d "
      "MiB",
      threads, threads == 1 ? "" : "s",
      static_cast<uint64_t>(threads) * bytes_each / kMebibyte + 1,
      memory / kMebibyte));
}

Run StartRun(const Options& options) {
  if (options.progress != nullptr) options.progress->Reset();
  return {.stop = Stop(options.stop, options.timeout),
          .progress = options.progress,
          .trace = options.trace ? &options.trace : nullptr,
          .limit = options.limit};
}

absl::Status StoppedError(const Run& run) {
  return run.stop.TimedOut()
             ? absl::DeadlineExceededError("gave up at the timeout")
             : absl::CancelledError("stopped");
}

absl::StatusOr<CountResult> CountUnits(const Units& units,
                                       const Options& options,
                                       int useful_threads, Run& run,
                                       Stats stats) {
  const auto useful = static_cast<int>(std::clamp<uint64_t>(
      units.size(), 1, static_cast<uint64_t>(useful_threads)));
  const absl::StatusOr<int> threads =
      ChooseThreads(options, useful, units.BytesPerCounter());
  if (!threads.ok()) return threads.status();
  const Stopwatch search;
  UnitSum sum(units);
  stats.threads = WorkThrough(sum, units, *threads, run);
  stats.nodes = sum.nodes();
  stats.search = search.Elapsed();
  if (options.limit.has_value() && sum.solutions() >= *options.limit) {
    return CountResult{*options.limit, true, stats};
  }
  if (!sum.complete()) return StoppedError(run);
  return CountResult{sum.solutions(), false, stats};
}

}  // namespace bitsolve::internal

// Times each queens engine through the library, and checks every answer.
#include "bitsolve/api/queens.h"

#include <benchmark/benchmark.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/info.h"
#include "bitsolve/core/queens/published.h"

namespace bitsolve::queens {
namespace {

void TimeCount(benchmark::State& state, const Options& options) {
  const auto n = static_cast<int>(state.range(0));
  uint64_t nodes = 0;
  while (state.KeepRunning()) {
    const auto result = CountSolutions(n, options);
    if (!result.ok() ||
        result->count != kPublishedTotals.at(static_cast<size_t>(n))) {
      return state.SkipWithError("the count is wrong");
    }
    nodes = result->stats.nodes;
  }
  state.counters["nodes"] = static_cast<double>(nodes);
}

void Register(const std::string& name, const Options& options, int largest) {
  benchmark::RegisterBenchmark(("queens/" + name).c_str(), TimeCount, options)
      ->ArgName("n")
      ->DenseRange(4, largest)
      ->UseRealTime()
      ->Unit(benchmark::kMicrosecond);
}

bool RegisterAll() {
  const Info info = GetInfo();
  for (const char* engine : {"naive", "sets", "stack"})
    Register(engine, {.engine = engine}, 13);
  Register("bitmask", {.engine = "bitmask", .threads = 1}, 16);
  for (const Isa isa : info.isas) {
    Register(absl::StrCat("split/", Name(isa)),
             {.engine = "split", .threads = 1, .isa = isa}, 20);
  }
  Register("auto", {.threads = 1}, 20);
  Register("bitmask/all_threads", {.engine = "bitmask"}, 16);
  Register("auto/all_threads", {}, 20);
  return true;
}

[[maybe_unused]] const bool kRegistered = RegisterAll();

}  // namespace
}  // namespace bitsolve::queens

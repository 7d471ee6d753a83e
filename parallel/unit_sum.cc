#include "bitsolve/parallel/unit_sum.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numbers>
#include <numeric>

#include "bitsolve/parallel/runner.h"

namespace bitsolve {
namespace {

// Steps of this size reach each of `size` units once. Near the golden section,
// any first few are a fair sample of all, so the time left is right early on.
uint64_t SpreadingStride(uint64_t size) {
  auto stride =
      static_cast<uint64_t>(static_cast<double>(size) / std::numbers::phi);
  while (std::gcd(stride, size) != 1) ++stride;
  return stride;
}

}  // namespace

UnitSum SumUnits(const Units& units, int threads, Run& run) {
  const uint64_t size = units.size();
  const uint64_t stride = SpreadingStride(size);
  std::atomic<uint64_t> next = 0;
  std::mutex mutex;
  UnitSum sum;
  uint64_t finished = 0;
  const auto work = [&] {
    const Units::Counter count = units.NewCounter();
    for (uint64_t i = next++; i < size && !run.stop.Requested(); i = next++) {
      const uint64_t unit = absl::Uint128Low64(Count{i} * stride % size);
      Meter meter(run, units.Share(unit));
      count(unit, meter);
      meter.Finish();
      const std::lock_guard lock(mutex);
      sum.solutions += meter.solutions();
      sum.nodes += meter.nodes();
      if (!meter.gave_up()) ++finished;
    }
  };
  sum.threads = RunOnThreads(
      static_cast<int>(std::min(static_cast<uint64_t>(threads), size)),
      run.stop, work);
  sum.complete = finished == size;
  return sum;
}

}  // namespace bitsolve

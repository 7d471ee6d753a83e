#include "bitsolve/parallel/unit_sum.h"

#include <chrono>
#include <numbers>
#include <numeric>
#include <utility>

#include "bitsolve/parallel/runner.h"

namespace bitsolve {
namespace {

// Steps of this size reach each of `size` units once. Near the golden section,
// any first few are a fair sample of all.
uint64_t SpreadingStride(uint64_t size) {
  auto stride =
      static_cast<uint64_t>(static_cast<double>(size) / std::numbers::phi);
  while (std::gcd(stride, size) != 1) ++stride;
  return stride;
}

}  // namespace

int WorkThrough(UnitQueue& queue, const Units& units, int threads, Run& run) {
  using Clock = std::chrono::steady_clock;
  return RunOnThreads(threads, run.stop, [&] {
    const Units::Counter count = units.NewCounter();
    while (!run.stop.Requested()) {
      const std::optional<uint64_t> unit = queue.Next();
      if (!unit.has_value()) return;
      const Clock::time_point start = Clock::now();
      Meter meter(run, queue.Share(*unit));
      count(*unit, meter);
      meter.Finish();
      queue.Done({*unit, meter.solutions(), meter.nodes(),
                  Seconds(Clock::now() - start).count(), !meter.gave_up()});
    }
  });
}

UnitSum::UnitSum(const Units& units,
                 std::optional<std::vector<uint64_t>> chosen, Sink sink)
    : units_(units),
      chosen_(std::move(chosen)),
      sink_(std::move(sink)),
      size_(chosen_.has_value() ? chosen_->size() : units.size()),
      stride_(SpreadingStride(size_)) {
  if (!chosen_.has_value()) return;
  chosen_share_ = 0;
  for (const uint64_t unit : *chosen_) chosen_share_ += units.Share(unit);
}

std::optional<uint64_t> UnitSum::Next() {
  const uint64_t turn = handed_out_++;
  if (turn >= size_) return std::nullopt;
  const uint64_t place = absl::Uint128Low64(Count{turn} * stride_ % size_);
  return chosen_.has_value() ? (*chosen_)[place] : place;
}

void UnitSum::Done(const Subtotal& subtotal) {
  const std::scoped_lock lock(mutex_);
  solutions_ += subtotal.solutions;
  nodes_ += subtotal.nodes;
  if (!subtotal.complete) return;
  ++finished_;
  if (sink_) sink_(subtotal);
}

}  // namespace bitsolve

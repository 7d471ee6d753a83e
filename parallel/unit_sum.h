// Adds up a count's units on several threads.
#ifndef BITSOLVE_PARALLEL_UNIT_SUM_H_
#define BITSOLVE_PARALLEL_UNIT_SUM_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "bitsolve/core/count.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/units.h"

namespace bitsolve {

struct Subtotal {
  uint64_t unit = 0;
  Count solutions = 0;
  uint64_t nodes = 0;
  double seconds = 0;
  bool complete = true;  // If not, `solutions` is a lower bound.
};

// Where workers get units and leave subtotals. Any thread may call any method.
class UnitQueue {
 public:
  virtual ~UnitQueue() = default;

  virtual std::optional<uint64_t> Next() = 0;
  virtual void Done(const Subtotal& subtotal) = 0;

  // The unit's expected part of the time that the queue's work takes.
  virtual double Share(uint64_t unit) const = 0;
};

// Counts what the queue hands out, until it ends or the run stops. Returns how
// many threads it used.
int WorkThrough(UnitQueue& queue, const Units& units, int threads, Run& run);

// The queue that keeps the sum. It hands out units in an order that spreads
// over all of them, so that the time left is right early on.
class UnitSum final : public UnitQueue {
 public:
  // Is called for one complete subtotal at a time.
  using Sink = std::function<void(const Subtotal&)>;

  // Of the `chosen` units, or of all.
  explicit UnitSum(const Units& units,
                   std::optional<std::vector<uint64_t>> chosen = std::nullopt,
                   Sink sink = nullptr);

  std::optional<uint64_t> Next() override;
  void Done(const Subtotal& subtotal) override;
  double Share(uint64_t unit) const override {
    return units_.Share(unit) / chosen_share_;
  }

  uint64_t size() const { return size_; }

  // These are for when the work has ended.
  bool complete() const { return finished_ == size_; }
  Count solutions() const { return solutions_; }
  uint64_t nodes() const { return nodes_; }

 private:
  const Units& units_;
  std::optional<std::vector<uint64_t>> chosen_;
  Sink sink_;
  uint64_t size_;
  uint64_t stride_;
  double chosen_share_ = 1;
  std::atomic<uint64_t> handed_out_ = 0;
  std::mutex mutex_;  // Guards all below.
  uint64_t finished_ = 0;
  Count solutions_ = 0;
  uint64_t nodes_ = 0;
};

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_UNIT_SUM_H_

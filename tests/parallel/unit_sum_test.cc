#include "bitsolve/parallel/unit_sum.h"

#include <gtest/gtest.h>

#include <stdexcept>
#include <utility>

namespace bitsolve {
namespace {

class FakeUnits : public Units {
 public:
  FakeUnits(uint64_t size, Counter counter)
      : size_(size), counter_(std::move(counter)) {}

  uint64_t size() const override { return size_; }
  Counter NewCounter() const override { return counter_; }

 private:
  uint64_t size_;
  Counter counter_;
};

struct Sum {
  Count solutions;
  uint64_t nodes;
  bool complete;
};

Sum SumUnits(const Units& units, int threads, bitsolve::Run& run) {
  UnitSum sum(units);
  WorkThrough(sum, units, threads, run);
  return {sum.solutions(), sum.nodes(), sum.complete()};
}

TEST(SumUnits, CountsEachUnitOnce) {
  for (uint64_t size = 0; size < 128; ++size) {
    const FakeUnits units(size, [](uint64_t unit, Meter& meter) {
      meter.AddSolutions(Count{1} << static_cast<int>(unit));
      meter.AddNodes(1);
    });
    Progress progress;
    bitsolve::Run run;
    run.progress = &progress;
    const Sum sum = SumUnits(units, 1 + static_cast<int>(size % 4), run);
    EXPECT_TRUE(sum.complete);
    EXPECT_EQ(sum.solutions, (Count{1} << static_cast<int>(size)) - 1);
    EXPECT_EQ(sum.nodes, size);
    EXPECT_EQ(progress.nodes(), size);
    EXPECT_NEAR(progress.fraction(), size == 0 ? 0 : 1, 1e-9);
  }
}

TEST(SumUnits, AUnitThatGaveUpLeavesItIncomplete) {
  bitsolve::Run run;
  const FakeUnits units(1, [&](uint64_t, Meter& meter) {
    run.stop.Request();
    EXPECT_FALSE(meter.Check());
  });
  EXPECT_FALSE(SumUnits(units, 1, run).complete);
}

TEST(SumUnits, StopsAtALimitPast63Bits) {
  bitsolve::Run run;
  run.limit = ~uint64_t{0};
  const FakeUnits units(
      100, [](uint64_t, Meter& meter) { meter.AddSolutions(Count{1} << 63); });
  EXPECT_EQ(SumUnits(units, 1, run).solutions, Count{1} << 64);
}

TEST(SumUnits, PassesOnAWorkersException) {
  const FakeUnits units(100, [](uint64_t unit, Meter&) {
    if (unit == 7) throw std::overflow_error("full");
  });
  bitsolve::Run run;
  EXPECT_THROW(SumUnits(units, 3, run), std::overflow_error);
}

}  // namespace
}  // namespace bitsolve

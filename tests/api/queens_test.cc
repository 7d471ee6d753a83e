#include "bitsolve/api/queens.h"

#include <gmock/gmock.h>

#include <future>
#include <string>

#include "bitsolve/core/queens/published.h"
#include "bitsolve/tests/support/isas.h"

namespace bitsolve::queens {
namespace {

using absl::StatusCode;

void ExpectPublishedTotals(int last, const Options& options) {
  for (int n = 0; n <= last; ++n) {
    const auto result = CountSolutions(n, options);
    ASSERT_TRUE(result.ok()) << result.status();
    EXPECT_EQ(result->count, kPublishedTotals.at(static_cast<size_t>(n)))
        << "N=" << n;
    EXPECT_FALSE(result->at_limit);
    if (options.engine != "auto") {
      EXPECT_EQ(result->stats.engine, options.engine);
    }
    if (options.isa.has_value()) {
      EXPECT_EQ(result->stats.isa, options.isa);
    }
  }
}

StatusCode Code(int n, const Options& options) {
  return CountSolutions(n, options).status().code();
}

TEST(Queens, Naive) { ExpectPublishedTotals(11, {.engine = "naive"}); }
TEST(Queens, Sets) { ExpectPublishedTotals(12, {.engine = "sets"}); }
TEST(Queens, Stack) { ExpectPublishedTotals(12, {.engine = "stack"}); }
TEST(Queens, Bitmask) { ExpectPublishedTotals(14, {.engine = "bitmask"}); }
TEST(Queens, Auto) { ExpectPublishedTotals(19, {}); }

using QueensSplit = EachIsa;
BITSOLVE_TEST_EACH_ISA(QueensSplit);

TEST_P(QueensSplit, PublishedTotals) {
  ExpectPublishedTotals(18, {.engine = "split", .isa = GetParam()});
}

// A change that moves a node count changes the search, and must say why.
TEST_P(QueensSplit, NodeSignature) {
  EXPECT_EQ(CountSolutions(15, {.isa = GetParam()})->stats.nodes, 338245U);
  EXPECT_EQ(CountSolutions(16, {.isa = GetParam()})->stats.nodes, 1500682U);
}

TEST(Queens, NodeSignatures) {
  // The well-known size of the tree for eight queens, less its root.
  for (const char* engine : {"naive", "sets", "stack"}) {
    EXPECT_EQ(CountSolutions(8, {.engine = engine})->stats.nodes, 2056U);
  }
  // Half of that, less the four subtrees' own roots.
  EXPECT_EQ(CountSolutions(8, {.engine = "bitmask"})->stats.nodes, 1024U);
}

TEST(Queens, AnyThreadCountGivesTheSame) {
  for (const auto& [engine, n] : {std::pair{"bitmask", 12}, {"split", 15}}) {
    const auto one = CountSolutions(n, {.engine = engine, .threads = 1});
    for (const int threads : {2, 3, 7, 64}) {
      const auto many =
          CountSolutions(n, {.engine = engine, .threads = threads});
      EXPECT_EQ(many->count, one->count);
      EXPECT_EQ(many->stats.nodes, one->stats.nodes);
      EXPECT_GT(many->stats.threads, 1);
    }
  }
}

TEST(Queens, TwoThreadsMayCallAtOnce) {
  auto other =
      std::async(std::launch::async, [] { return CountSolutions(15); });
  EXPECT_EQ(CountSolutions(16)->count, kPublishedTotals[16]);
  EXPECT_EQ(other.get()->count, kPublishedTotals[15]);
}

TEST(Queens, EveryEngineStopsAtTheLimit) {
  for (const EngineInfo& info : Engines()) {
    const std::string engine(info.name);
    const auto large = CountSolutions(19, {.engine = engine, .limit = 3});
    EXPECT_EQ(large->count, 3);
    EXPECT_TRUE(large->at_limit);
    EXPECT_TRUE(CountSolutions(8, {.engine = engine, .limit = 92})->at_limit);
    const auto under = CountSolutions(8, {.engine = engine, .limit = 93});
    EXPECT_EQ(under->count, 92);
    EXPECT_FALSE(under->at_limit);
  }
}

TEST(Queens, EveryEngineGivesUpOnTheLargestBoard) {
  Stop stop;
  stop.Request();
  for (const EngineInfo& info : Engines()) {
    const std::string engine(info.name);
    EXPECT_EQ(Code(32, {.engine = engine, .timeout = Seconds(0.2)}),
              StatusCode::kDeadlineExceeded);
    EXPECT_EQ(Code(32, {.engine = engine, .stop = &stop}),
              StatusCode::kCancelled);
  }
}

TEST(Queens, ProgressEndsAtOne) {
  Progress progress;
  for (const EngineInfo& info : Engines()) {
    const auto result = CountSolutions(
        10, {.engine = std::string(info.name), .progress = &progress});
    EXPECT_NEAR(progress.fraction(), 1, 1e-9);
    EXPECT_EQ(progress.nodes(), result->stats.nodes);
  }
}

TEST(Queens, RefusesWhatDoesNotApply) {
  EXPECT_EQ(Code(-1, {}), StatusCode::kInvalidArgument);
  EXPECT_EQ(Code(33, {}), StatusCode::kInvalidArgument);
  for (const Options& options :
       {Options{.engine = "magic"}, Options{.threads = 0},
        Options{.threads = kMaxThreads + 1},
        Options{.engine = "naive", .threads = 2},
        Options{.engine = "bitmask", .isa = Isa::kPortable},
        Options{.limit = 0}, Options{.seed = 1},
        Options{.timeout = Seconds(0)}}) {
    EXPECT_EQ(Code(8, options), StatusCode::kInvalidArgument);
  }
}

TEST(Queens, ShortMemoryMeansFewerThreadsOrARefusal) {
  constexpr uint64_t kRoomForOne = 6 << 20;
  EXPECT_EQ(CountSolutions(16, {.memory = kRoomForOne})->stats.threads, 1);
  EXPECT_EQ(Code(16, {.threads = 2, .memory = kRoomForOne}),
            StatusCode::kResourceExhausted);
  EXPECT_EQ(Code(24, {.memory = kRoomForOne}), StatusCode::kResourceExhausted);
}

TEST(QueensEstimate, SamplesEverySize) {
  for (int n = 4; n <= kMaxCountSize; n += n < 24 ? 1 : 4) {
    const auto estimate = EstimateCount(n, Seconds(0.001));
    ASSERT_TRUE(estimate.ok()) << estimate.status();
    EXPECT_GE(estimate->samples, 8U);
    EXPECT_GT(estimate->core_seconds, 0) << "N=" << n;
    EXPECT_GT(estimate->standard_error, 0);
  }
}

TEST(QueensEstimate, RefusesAndGivesUp) {
  const auto code = [](Seconds duration, const Options& options) {
    return EstimateCount(32, duration, options).status().code();
  };
  EXPECT_EQ(code(Seconds(0), {}), StatusCode::kInvalidArgument);
  EXPECT_EQ(code(Seconds(1), {.engine = "naive"}),
            StatusCode::kInvalidArgument);
  EXPECT_EQ(code(Seconds(1), {.threads = 2}), StatusCode::kInvalidArgument);
  EXPECT_EQ(code(Seconds(1000), {.timeout = Seconds(0.2)}),
            StatusCode::kDeadlineExceeded);
}

}  // namespace
}  // namespace bitsolve::queens

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bitsolve/api/info.h"
#include "bitsolve/bench/compare.h"
#include "bitsolve/bench/job.h"
#include "bitsolve/bench/statistics.h"
#include "bitsolve/tests/support/process.h"

namespace bitsolve::bench {
namespace {

using testing::HasSubstr;
using Times = std::vector<double>;

TEST(BenchStatistics, RankTest) {
  // Two of the 252 ways to split ten values are this far apart.
  EXPECT_DOUBLE_EQ(RankTest(Times{1, 2, 3, 4, 5}, Times{6, 7, 8, 9, 10}),
                   2.0 / 252);
  EXPECT_DOUBLE_EQ(RankTest(Times{1, 2, 3, 4, 6}, Times{5, 7, 8, 9, 10}),
                   4.0 / 252);
  EXPECT_DOUBLE_EQ(RankTest(Times{3, 3, 3}, Times{3, 3}), 1);
  Times a;
  Times b;
  for (int i = 0; i < 60; ++i) {
    a.push_back(i);
    b.push_back(i + 6.5);
  }
  // U is 1,431 of 3,600, which is 1.94 standard deviations from the middle.
  EXPECT_NEAR(RankTest(a, b), 0.0528, 0.0005);
}

TEST(BenchStatistics, Texts) {
  EXPECT_EQ(MedianText({0.008, 0.009, 0.010, 0.011, 0.5}), "10.0 ms ±10%");
  EXPECT_EQ(TimeText(0.0009999), "1.00 ms");
  EXPECT_EQ(RatioText(12345), "12,300");
}

Record RecordOf(Times seconds, const std::string& input = "same") {
  Record record;
  Series& series = record.series.emplace_back();
  series.name = "job";
  series.input = input;
  series.seconds = std::move(seconds);
  return record;
}

TEST(BenchCompare, FailsOnlyOnARealSlowdown) {
  const Record before = RecordOf({10, 11, 12, 13, 14});
  EXPECT_TRUE(Compare(before, RecordOf({15, 16, 17, 18, 19}), 0.1).worse);
  EXPECT_FALSE(Compare(before, RecordOf({15, 16, 17, 18, 19}), 0.5).worse);
  EXPECT_FALSE(Compare(before, RecordOf({5, 6, 17, 18, 19}), 0.1).worse);
  EXPECT_THAT(Compare(before, RecordOf({5, 6, 7, 8, 9}), 0.1).table,
              HasSubstr("faster"));
  EXPECT_THAT(Compare(before, RecordOf({99}), 0.1).table,
              HasSubstr("SLOWER, too few runs"));
  EXPECT_THAT(Compare(before, RecordOf({99}, "other"), 0.1).table,
              HasSubstr("inputs differ"));
  Record failed = RecordOf({});
  failed.series[0].error = "the answer is wrong";
  EXPECT_TRUE(Compare(before, failed, 0.1).worse);
}

TEST(BenchChecks, RefuseAChangedAnswer) {
  const ScratchFolder folder;
  for (const Workload& workload : AllWorkloads("")) {
    if (workload.size != Size::kSmall) continue;
    Job job(workload, folder);
    std::string answer;
    double seconds = 0;
    ASSERT_TRUE(job.Run({}, answer, seconds).ok()) << workload.name;
    EXPECT_TRUE(job.IsRight(answer)) << workload.name;
    EXPECT_FALSE(job.IsRight("")) << workload.name;
    // Another generated puzzle may be as good.
    if (absl::StartsWith(workload.name, "sudoku-generate")) continue;
    answer[0] = answer[0] == '1' ? '2' : '1';
    EXPECT_FALSE(job.IsRight(answer)) << workload.name;
  }
}

Outcome Bench(const std::string& script) {
  return Shell(R"(bench() { "$BITSOLVE-bench" "$@"; }; )" + script);
}

// A change that moves a node count changes a search or an input, and must say
// why. `bitsolve-bench signature` writes the file.
TEST(BenchProgram, NodeSignatures) {
  const std::string pinned =
      ReadFile(BITSOLVE_SOURCE "/tests/bench/signatures.txt");
  std::vector<std::string> expected;
  for (const Text line : LinesOf(pinned)) {
    bool runs = absl::StrContains(line, " any ");
    for (const Isa isa : GetInfo().isas)
      runs = runs || absl::StrContains(line, absl::StrCat(" ", Name(isa), " "));
    if (runs) expected.emplace_back(line);
  }
  const Outcome outcome = Bench("bench signature");
  const std::vector<Text> lines = LinesOf(outcome.out);
  EXPECT_THAT(std::vector<std::string>(lines.begin(), lines.end()),
              testing::UnorderedElementsAreArray(expected))
      << outcome.err;
}

TEST(BenchProgram, RunsEveryBenchmarkOnce) {
#ifdef BITSOLVE_SANITIZE
  const std::string chosen =
      "queens-count-8 queens-count-10 sudoku-solve-1 maze-list-3 gold-solve-6";
#else
  const std::string chosen;
#endif
  const Outcome outcome =
      Bench("bench --once --out r " + chosen +
            " && cat r/README.md r/queens.svg r/ladder.svg");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("| gold-solve-6 | naive |"),
                                          HasSubstr("</svg>")));
}

TEST(BenchProgram, KeepsAnEarlierRecordAndComparesWithIt) {
  const Outcome outcome = Bench(
      "for i in 1 2; do bench parens-count-10 --quick --out r; done; "
      "bench compare r/bench.1.json r/bench.json --threshold 1000000");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("0 of 2 failed"));
  for (const std::string script :
       {"bench nothing", "bench --filter nothing 2>/dev/null",
        "echo '{' > a; bench compare a a",
        "yes [ | head -c 999999 > a; bench compare a a", "bench report",
        "bench versus nothing true"})
    EXPECT_EQ(Bench(script).exit_code, 2) << script;
}

// What users have stored must keep opening.
TEST(BenchProgram, ReadsRecordsOfVersion1) {
  const Outcome outcome = Bench(
      "mkdir r; cp " BITSOLVE_FIXTURES
      "/bench.v1.json r/bench.json; cp " BITSOLVE_FIXTURES
      "/peers.v1.json r/peers.json; bench report --out r && cat r/README.md");
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("| queens-count-8 | naive |"),
                             HasSubstr("| 2,056 |"), HasSubstr("| qqwing")));
}

TEST(BenchProgram, ChecksAnotherProgramBeforeTimingIt) {
  const Outcome right = Bench(
      "bench versus sudoku-solve-50 'qqwing --solve --one-line' --repetitions "
      "2 --name qqwing --out r && cat r/peers.json");
  EXPECT_EQ(right.exit_code, 0) << right.err;
  EXPECT_THAT(right.out, HasSubstr(R"("peer": "qqwing")"));
  EXPECT_EQ(Bench("bench versus queens-count-8 'echo 93'").exit_code, 1);
  EXPECT_EQ(Bench("bench versus sudoku-solve-50 'qqwing --solve --one-line | "
                  "tail -n +2'")
                .exit_code,
            1);
}

}  // namespace
}  // namespace bitsolve::bench

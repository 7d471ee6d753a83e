// The built program, end to end.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::MatchesRegex;

void ExpectAnswer(const std::string& arguments, const std::string& answer) {
  const Outcome outcome = Shell("bitsolve " + arguments);
  EXPECT_EQ(outcome.exit_code, 0) << arguments;
  EXPECT_EQ(outcome.out, answer) << arguments;
  EXPECT_EQ(outcome.err, "") << arguments;
}

void ExpectError(const std::string& arguments, const std::string& cause) {
  const Outcome outcome = Shell("bitsolve " + arguments);
  EXPECT_EQ(outcome.exit_code, 2) << arguments;
  EXPECT_EQ(outcome.out, "") << arguments;
  EXPECT_THAT(outcome.err, HasSubstr(cause)) << arguments;
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
}

TEST(Program, Counts) {
  ExpectAnswer("queens count 8", "92\n");
  ExpectAnswer("queens count 0", "1\n");
  ExpectAnswer("queens count 010", "724\n");
  ExpectAnswer("queens count 4..6", "4 2\n5 10\n6 4\n");
  ExpectAnswer("queens count 8..8", "8 92\n");
  ExpectAnswer("queens count --threads=3 --isa portable 14", "365596\n");
  ExpectAnswer("queens count 8 --engine NAIVE --threads 1", "92\n");
  ExpectAnswer("queens count 7..8 --limit 50", "7 40\n8 50+\n");
}

TEST(Program, WritesJson) {
  ExpectAnswer("queens count 7..8 --limit 50 --format json",
               R"({"n":7,"count":"40"}
{"n":8,"count":"50","at_limit":true}
)");
}

TEST(Program, BadInputGetsOneLine) {
  ExpectError("queens count -1",
              "N must be a whole number from 0 to 32, not '-1'");
  ExpectError("queens count 33", "not '33'");
  ExpectError("queens count abc", "not 'abc'");
  ExpectError("queens count ''", "not ''");
  ExpectError("queens count 8..4", "not '8..4'");
  ExpectError("queens count 8..33", "not '8..33'");
  ExpectError("queens count 8..", "not '8..'");
  ExpectError("queens count", "N is missing");
  ExpectError("queens count 8 9", "'9'");
  ExpectError("queens count 8 --threads 0", "--threads must be");
  ExpectError("queens count 8 --threads", "--threads");
  ExpectError("queens count 8 --engine magic",
              "naive, sets, stack, bitmask, split");
  ExpectError("queens count 8 --engine naive --threads 2", "one thread");
  ExpectError("queens count 8 --engine bitmask --isa portable",
              "instruction set");
  ExpectError("queens count 8 --isa sse", "--isa must be");
  ExpectError("queens count 8 --format svg", "--format must be");
  ExpectError("queens count 8 --seed 1", "'--seed' does not apply");
  ExpectError("queens count 24 --memory 1M", "memory limit is 1 MiB");
  ExpectError("queens estimate 8..9", "not '8..9'");
  ExpectError("queens", "count, estimate");
  ExpectError("kings count 8", "'kings'");
  ExpectError("", "--help");
}

TEST(Program, UsersTextCannotDriveTheTerminal) {
  ExpectError(R"(queens count $'\e[2J\n')", R"('\x1b[2J\n')");
}

TEST(Program, StatsGoToStandardError) {
  const Outcome plain = Shell("bitsolve queens count 8 --engine sets --stats");
  EXPECT_EQ(plain.out, "92\n");
  EXPECT_THAT(plain.err,
              HasSubstr("engine sets, isa none, threads 1, nodes 2056, setup"));
  EXPECT_THAT(
      Shell("OMP_NUM_THREADS=3 bitsolve queens count 15 --isa portable --stats "
            "--format json")
          .err,
      HasSubstr(R"({"engine":"split","isa":"portable","threads":3,"nodes":")"));
}

TEST(Program, Estimates) {
  const Outcome outcome = Shell("bitsolve queens estimate 20 --seconds 0.05");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.out, MatchesRegex("[0-9.]+ [0-9.]+\n"));
}

TEST(Program, InfoAndHelp) {
  EXPECT_THAT(Shell("OMP_NUM_THREADS=5 bitsolve info").out,
              MatchesRegex("version [0-9.]+\nisas .*portable\nthreads 5\n"));
  EXPECT_THAT(Shell("bitsolve --help").out,
              HasSubstr("bitsolve queens count 8"));
  const Outcome help = Shell("bitsolve queens count --help");
  EXPECT_EQ(help.exit_code, 0);
  EXPECT_THAT(help.out, HasSubstr("Usage: bitsolve queens count"));
  EXPECT_THAT(help.out, HasSubstr("bitmask"));
}

TEST(Program, ATimeoutKeepsFinishedLinesOnly) {
  const Outcome one =
      Shell("bitsolve queens count 30 --no-ledger --timeout 0.3");
  EXPECT_EQ(one.exit_code, 3);
  EXPECT_EQ(one.out, "");
  EXPECT_EQ(one.err, "bitsolve: gave up at the timeout of 0.3 s\n");
  const Outcome range = Shell("bitsolve queens count 4..32 --timeout 1");
  EXPECT_EQ(range.exit_code, 3);
  EXPECT_THAT(range.out, MatchesRegex("4 2\n5 10\n([0-9]+ [0-9]+\n)*"));
}

// The first line of progress shows that the count is under way.
Outcome SignalAfterProgress(const std::string& arguments,
                            const std::string& signal) {
  return Shell(
      "coproc { exec \"$BITSOLVE\" " + arguments +
      " --progress 0.3 2>&1; }; pid=$COPROC_PID; read -r -u ${COPROC[0]} line;"
      " echo \"$line\"; kill -" +
      signal + " $pid; wait $pid");
}

TEST(Program, SignalsEndTheRun) {
  const Outcome interrupted =
      SignalAfterProgress("queens count 24 --no-ledger", "INT");
  EXPECT_EQ(interrupted.exit_code, 130);
  EXPECT_THAT(interrupted.out,
              ContainsRegex("^N=24: [0-9.]+% done, [0-9.]+ M nodes/s, .*left"));
  EXPECT_EQ(
      SignalAfterProgress("queens count 32 --engine naive", "TERM").exit_code,
      143);
  EXPECT_EQ(
      SignalAfterProgress("queens estimate 32 --seconds 1000", "INT").exit_code,
      130);
}

TEST(Program, AClosedPipeEndsTheRunQuietly) {
  for (const std::string command :
       {"queens count 1..32 | head -1", "queens count 32 --no-ledger | true"}) {
    const Outcome outcome = Shell("bitsolve " + command);
    EXPECT_EQ(outcome.exit_code, 141);
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(Program, AFailedWriteIsAnError) {
  ExpectError("queens count 8 >/dev/full", "No space left");
  ExpectError("queens count 8 >&-", "standard output");
}

}  // namespace
}  // namespace bitsolve

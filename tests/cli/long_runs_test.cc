// Real processes that keep ledgers, and are killed.
#include <gmock/gmock.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

// Waits until the file `l` has a unit.
std::string AwaitUnit() {
  return "until grep -qs '\"unit\"' l; do sleep 0.01; done; ";
}

TEST(LongRuns, AHundredKillsLoseNothingAndRepeatNothing) {
  const Outcome outcome = Shell(R"sh(RANDOM=1 kills=0
    while ((kills < 100)); do
      rm -f l
      for try in 1 2 3 4 5 6 7 8 9 10; do
        "$BITSOLVE" queens count 18 --ledger l >out 2>/dev/null & pid=$!
        sleep $(printf 0.%04d $((RANDOM % 250))); kill -9 $pid; wait $pid && break
        kills=$((kills + 1))
      done 2>/dev/null
      bitsolve queens count 18 --ledger l 2>/dev/null
      grep -o '"unit":[0-9]*' l | sort | uniq -d
    done | sort -u)sh");
  EXPECT_EQ(outcome.out, "666090624\n");
}

TEST(LongRuns, AFullDiskIsAnErrorAndLosesNothing) {
  const Outcome outcome = Shell(
      "(ulimit -f 1; bitsolve queens count 18 --ledger l); echo $?; bitsolve "
      "queens count 18 --ledger l --stats");
  EXPECT_EQ(outcome.out, "2\n666090624\n");
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("File too large"),
                                          HasSubstr("resuming from l"),
                                          HasSubstr("all for only")));
}

TEST(LongRuns, ABusyLedgerIsRefusedAndATerminatedOneKept) {
  const Outcome outcome = Shell(
      "\"$BITSOLVE\" queens count 23 --ledger l & " + AwaitUnit() +
      "bitsolve queens count 23 --ledger l; echo $?; kill $!; wait $!; echo $?;"
      "bitsolve queens merge l; echo $?");
  EXPECT_EQ(outcome.out, "2\n143\n3\n");
  EXPECT_THAT(
      outcome.err,
      MatchesRegex(
          ".*another process is writing it\n.* units of N=23 are missing.*"));
}

TEST(LongRuns, ShardsMergeAndAudit) {
  const Outcome outcome = Shell(
      "for i in 1 2; do bitsolve queens count 15 --shard $i/2 --ledger $i; "
      "done;"
      "bitsolve queens merge 2 1 --stats; bitsolve queens audit 1 2 --sample 4 "
      "--seed 1;"
      "bitsolve queens count 15 --units 0-2,5 --ledger 1");
  EXPECT_THAT(
      outcome.out,
      MatchesRegex(
          "shard 1/2 [0-9]+\nshard 2/2 [0-9]+\n2279184\nok\nunits [0-9]+\n"));
  EXPECT_THAT(
      outcome.err,
      MatchesRegex("N 15\n.*core-seconds.*hosts.*builds.*digest [0-9a-f]{64}\n"
                   "bitsolve: auditing 4 units.*expect about.*audited 4 of.*"));
}

TEST(LongRuns, ALongCountKeepsALedgerUnasked) {
  const Outcome outcome = Shell(
      "ln -s state/bitsolve/queens-26.jsonl l; \"$BITSOLVE\" queens count 26 "
      "--threads 2 & " +
      AwaitUnit() +
      "bitsolve queens count 26 --threads 1 --timeout 2; kill -9 $!; wait; "
      "bitsolve queens count 26 --timeout 2;"
      "bitsolve queens count 28 --no-ledger --timeout 0.3; "
      "XDG_STATE_HOME=/dev/null bitsolve queens count 28 --timeout 2;"
      "ls state/bitsolve");
  EXPECT_EQ(outcome.out, "queens-26.jsonl\n");
  EXPECT_THAT(outcome.err,
              MatchesRegex(
                  ".*keeping a ledger in .*another process is writing it; "
                  "counting on without it.*"
                  "resuming from .*Not a directory; counting on without it.*"));
}

TEST(LongRuns, WhatCannotKeepALedgerRefusesOne) {
  for (const char* arguments :
       {"count 4..6 --ledger l", "count 8 --ledger l --limit 2",
        "count 8 --ledger l --engine naive", "count 24 --shard 1/2",
        "count 8 --shard 3/2 --ledger l", "count 8 --units 99 --ledger l",
        "count 8 --ledger l --no-ledger", "count 8 --ledger .", "merge l",
        "audit l"}) {
    const Outcome outcome =
        Shell(std::string("bitsolve queens ") + arguments + "; echo $?; ls");
    EXPECT_EQ(outcome.out, "2\n") << arguments;
  }
}

class Mpi : public testing::Test {
 protected:
  void SetUp() override {
    if (Shell("test -x \"$BITSOLVE-mpi\" && command -v mpirun").exit_code != 0)
      GTEST_SKIP() << "built without MPI";
  }

  // Open MPI's own leaks are not ours to report.
  static Outcome Script(const std::string& script) {
    return Shell(
        "ranks() { n=$1; shift; ASAN_OPTIONS=detect_leaks=0 mpirun "
        "--allow-run-as-root --oversubscribe --bind-to none "
        "-n $n \"$BITSOLVE-mpi\" queens count \"$@\"; }; " +
        script);
  }
};

TEST_F(Mpi, AnyNumberOfRanksGivesTheTotal) {
  for (const std::string ranks : {"1", "2", "3"}) {
    const Outcome outcome =
        Script(absl::StrCat("ranks ", ranks,
                            " 18 --threads 2 --ledger l; bitsolve queens merge "
                            "l; grep -c host l; ranks ",
                            ranks, " 3"));
    EXPECT_EQ(outcome.out, "666090624\n666090624\n" + ranks + "\n0\n")
        << outcome.err;
  }
}

TEST_F(Mpi, KillingAnyRankEndsTheJobWhichThenResumes) {
  for (const std::string rank : {"0", "1"}) {
    const Outcome outcome = Script(
        "mpirun --allow-run-as-root --oversubscribe --bind-to none -n 2 sh -c "
        "'echo $$ >pid$OMPI_COMM_WORLD_RANK; "
        "exec \"$BITSOLVE-mpi\" queens count 19 --threads 1 --isa portable "
        "--ledger l' >/dev/null 2>&1 & " +
        AwaitUnit() + "kill -9 $(cat pid" + rank +
        "); wait $! || echo ended; ranks 2 19 --ledger l");
    EXPECT_EQ(outcome.out, "ended\n4968057848\n");
    EXPECT_THAT(outcome.err, HasSubstr("resuming from l"));
  }
}

TEST_F(Mpi, WarnsOfIdleCoresAndEndsOnARefusal) {
  const Outcome idle = Script("nproc; ranks 1 12 --threads 1");
  EXPECT_EQ(idle.err.find("cores idle") != std::string::npos,
            !idle.out.starts_with("1\n"));
  const Outcome refused = Script("echo mine >l; ranks 2 12 --ledger l");
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("not a ledger"));
}

}  // namespace
}  // namespace bitsolve

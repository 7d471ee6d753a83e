// Every command must refuse endless input, and end cleanly when it can't go on.
#include <gmock/gmock.h>

#include <array>
#include <string>

#include "absl/strings/str_cat.h"
#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

using testing::HasSubstr;

class Limits : public testing::Test {
 protected:
  void SetUp() override {
#ifdef BITSOLVE_SANITIZE
    GTEST_SKIP() << "the sanitizers need more address space than the limit";
#endif
  }
};

TEST_F(Limits, EveryReaderRefusesEndlessInput) {
  for (const char* command :
       {"queens check", "queens solve --board -", "sudoku solve",
        "sudoku check - words", "boggle score --dict words",
        "boggle solve tea --dict -", "wordsearch list --dict words",
        "maze solve", "gold solve", "subsets count", "color solve",
        "permute count", "phone count", "queens merge /dev/stdin"}) {
    for (const char* endless :
         {"yes [", "yes ''", "yes 1, | tr -d '\\n'", "cat /dev/zero"}) {
      const Outcome outcome =
          Shell(absl::StrCat("echo tea > words; ulimit -v 1000000; bitsolve ",
                             command, " --format json < <(", endless, ")"));
      EXPECT_EQ(outcome.exit_code, 2) << endless << " | " << command;
      EXPECT_THAT(outcome.err, HasSubstr("bitsolve: "))
          << endless << " | " << command;
    }
  }
}

TEST_F(Limits, RunningOutOfMemoryIsAMessage) {
  for (const char* command :
       {"queens solve 100000000",
        "boggle solve tea --dict <(yes abcdefghij | head -c 200M)",
        "maze solve <(yes $(printf '1%.0s' {1..8000}) | head -n 8000)",
        "queens count 15 --threads 4096 --engine bitmask",
        "permute count $(printf AB%.0s {1..4000}) --any-length --memory 9G"}) {
    const Outcome outcome =
        Shell(absl::StrCat("ulimit -v 100000; bitsolve ", command));
    EXPECT_EQ(outcome.exit_code, 2) << command;
    EXPECT_NE(outcome.err, "") << command;
  }
}

constexpr auto kFiles =
    "for r in {1..25}; do printf '1%.0s' {1..25}; echo; done > open; "
    "RANDOM=1; for r in {1..20}; do for c in {1..20}; do printf '%d ' "
    "$((RANDOM % 6)); done; echo; done > gold; "
    "{ echo p edge 150 0; for a in {1..150}; do for ((b = 1; b < a; ++b)); do "
    "((RANDOM % 2)) || echo e $a $b; done; done; } > graph; "
    "for i in {1..76}; do echo $((RANDOM << 45 | RANDOM << 30 | RANDOM << 15 | "
    "RANDOM)); done > numbers; ";

constexpr std::array kEndlessJobs = {
    "maze count open --moves 4",
    "maze list open --moves 4",
    "gold solve gold",
    "color solve graph",
    "color count graph --colors 30",
    "subsets count numbers --sum 20000000000000000001",
    "subsets list numbers",
    "parens list 32",
    "phone list 22222222222222222222222222222222",
    "permute list abcdefghijklmnopqrst",
    "parens count 30 --engine naive"};

TEST(Stopping, EveryLongJobHeedsATimeoutAndCtrlC) {
  std::string script = kFiles;
  std::string expected;
  for (const char* job : kEndlessJobs) {
    absl::StrAppend(&script, "bitsolve ", job,
                    " --timeout 0.2 >/dev/null; echo $?; ",
                    "timeout --preserve-status -s INT 0.2 \"$BITSOLVE\" ", job,
                    " >/dev/null; echo $?; ");
    expected += "3\n130\n";
  }
  EXPECT_EQ(Shell(script).out, expected);
}

TEST(Stopping, EveryCommandReportsAFullDisk) {
  for (const char* command : {"info",
                              "--help",
                              "queens count 5",
                              "queens list 5",
                              "queens solve 5",
                              "queens check 0",
                              "sudoku generate 1",
                              "sudoku solve 1234............",
                              "boggle score tea/tea",
                              "boggle solve tea/tea",
                              "wordsearch solve ab ab",
                              "maze solve 1",
                              "maze count 1",
                              "maze list 1",
                              "gold solve 1",
                              "subsets solve 1",
                              "subsets list 1",
                              "parens count 1",
                              "phone list 2",
                              "permute list a",
                              "color solve 'p edge 1 0'"}) {
    const Outcome outcome =
        Shell(absl::StrCat("bitsolve ", command, " > /dev/full"));
    EXPECT_EQ(outcome.exit_code, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("No space left")) << command;
  }
}

}  // namespace
}  // namespace bitsolve

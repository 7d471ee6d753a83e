#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

struct Case {
  std::string script;
  std::string out;
  int exit_code = 0;
};

TEST(ClassicCommands, Answer) {
  for (const Case& each : std::vector<Case>{
           {"bitsolve maze solve 1", "\n"},
           {"bitsolve maze solve 01/11", "none\n", 1},
           {"bitsolve maze count 11/10 --moves 4", "0\n"},
           {"bitsolve maze count 111/111/111 --moves 4 --limit 12", "12+\n"},
           {"bitsolve maze list 11/11 --format json",
            "{\"path\":\"DR\"}\n{\"path\":\"RD\"}\n"},
           {"bitsolve maze solve 110/011 --format board",
            "→ ↓ #\n# → ●\nRDR\n"},
           {"echo 0,0 | bitsolve gold solve", "0\n"},
           {"bitsolve gold solve 9,1/0,2 --format json",
            "{\"gold\":12,\"path\":[[0,0],[0,1],[1,1]],\"proved\":true}\n"},
           {"bitsolve gold solve 10,1/0,2 --format board",
            "10→  1↓\n .   2●\nGold: 13\n"},
           {"bitsolve subsets list -1,1,2 --sum 1", "1\n-1 2\n"},
           {"bitsolve subsets solve 4 -6 --sum -2 --format json",
            "{\"subset\":[4,-6]}\n"},
           {"echo 7 > 5; bitsolve subsets list 5", "{}\n5\n"},
           {"bitsolve subsets solve '' --sum 0", "{}\n"},
           {"bitsolve subsets count '[]' --sum 0", "1\n"},
           {"bitsolve subsets solve 2,4 --sum 3", "none\n", 1},
           {"bitsolve parens count 0", "1\n"},
           {"bitsolve parens count 010 --format json",
            "{\"count\":\"16796\"}\n"},
           {"bitsolve phone count ''", "0\n"},
           {"echo 'Cat act dog' > w; bitsolve phone list 228 --dict w",
            "act\ncat\n"},
           {"echo AAB | bitsolve permute count --any-length", "8\n"},
           {"bitsolve permute list '\"\\' --format json --limit 1",
            "{\"tiles\":\"\\\"\\\\\"}\n"},
           {"bitsolve color solve 'p edge 3 2/e 1 2/e 2 3'", "2 0 1 0\n"},
           {"bitsolve color solve 'p edge 2 1/e 1 2' --colors 1", "none\n", 1},
           {"bitsolve parens list 30 | head -c 3", "(((", 141}}) {
    const Outcome outcome = Shell(each.script);
    EXPECT_EQ(outcome.out, each.out) << each.script;
    EXPECT_EQ(outcome.exit_code, each.exit_code) << each.script;
    EXPECT_EQ(outcome.err, "") << each.script;
  }
}

TEST(ClassicCommands, RefuseInOneLine) {
  for (const std::string arguments :
       {"phone list 20", "maze solve 11/1", "maze solve 11 --moves 8",
        "gold solve 1,2/3", "parens list 1000001", "subsets list 1,x",
        "color count 'p edge 1 0'", "maze solve missing.txt",
        "permute count tiles.txt", "parens list 2 --isa avx2",
        "parens list 2 --trace --threads 2",
        "parens list 2 --trace --engine bits",
        "queens count 4 --trace --engine split", "parens list 3 > /dev/full"}) {
    const Outcome outcome = Shell("bitsolve " + arguments);
    EXPECT_EQ(outcome.exit_code, 2) << arguments;
    EXPECT_THAT(outcome.err, testing::MatchesRegex("bitsolve: [^\n]+\n"))
        << arguments;
  }
}

TEST(ClassicCommands, GiveTheBestSoFarAtTheTimeout) {
  const Outcome outcome = Shell(
      "RANDOM=1; for r in {1..20}; do for c in {1..20}; do printf '%d ' "
      "$((RANDOM % 6)); done; echo; done > g; "
      "bitsolve gold solve g --timeout 0.5");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.out,
              testing::MatchesRegex("[0-9]+( [0-9]+,[0-9]+)+ unproved\n"));
}

TEST(ClassicCommands, Trace) {
  EXPECT_THAT(Shell("bitsolve queens list 4 --engine bitmask --trace 2>&1").out,
              testing::HasSubstr("      choose row 3, column 2\n1 3 0 2\n      "
                                 "undo row 3, column 2\n"));
  for (const std::string arguments :
       {"queens count 5",
        "queens count --board ..../..../..../.... --engine mrv",
        "sudoku count 1234............", "maze list 11/11", "maze count 11/11",
        "gold solve 1,2", "subsets count 1,2", "subsets solve 1,2 --sum 2",
        "parens list 2", "phone count 23", "permute list AB",
        "color count 'p edge 3 2/e 1 2/e 2 3' --colors 3"}) {
    const Outcome traced = Shell("bitsolve " + arguments + " --trace");
    EXPECT_EQ(traced.out, Shell("bitsolve " + arguments).out) << arguments;
    EXPECT_THAT(traced.err, testing::StartsWith("choose ")) << arguments;
  }
}

}  // namespace
}  // namespace bitsolve

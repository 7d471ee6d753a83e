// `bitsolve queens list`, `solve`, `check`, --board and --unique, end to end.
#include <gmock/gmock.h>

#include <string>

#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

using testing::HasSubstr;

// In the script, `q` is `bitsolve queens`.
void Expect(const std::string& script, int exit_code, const std::string& out,
            const std::string& message = "") {
  const Outcome outcome = Shell("q() { bitsolve queens \"$@\"; }; " + script);
  EXPECT_EQ(outcome.exit_code, exit_code) << script << outcome.err;
  EXPECT_EQ(outcome.out, out) << script;
  EXPECT_THAT(outcome.err, HasSubstr(message)) << script;
}

TEST(QueensProgram, ListsInEachFormat) {
  Expect("q list 4", 0, "1 3 0 2\n2 0 3 1\n");
  Expect("q list 3", 0, "");
  Expect("q list 4 --unique --format board", 0, ".Q..\n...Q\nQ...\n..Q.\n\n");
  Expect("q list 12 --limit 1 --format json", 0,
         "{\"columns\":[0,2,4,7,9,11,5,10,1,6,8,3]}\n");
  Expect("q list --board .#../..../..../....", 0, "2 0 3 1\n");
  Expect("q list 30 | head -1 | wc -w", 141, "30\n");
  Expect("q list 30 --timeout 0.2 >/dev/null", 3, "");
  Expect("q list 8 >/dev/full", 2, "", "No space left");
  Expect("q list 65", 2, "", "from 0 to 64");
}

TEST(QueensProgram, CountsClassesAndGivenBoards) {
  Expect("q count 7..8 --unique", 0, "7 6\n8 12\n");
  Expect("q count 12 --ledger l --unique; q merge l --unique", 0,
         "1787\n1787\n");
  Expect("q count 12 --ledger l --shard 1/2 --unique", 2, "", "merge");
  Expect("q count --board .Q../..../..../....", 0, "1\n");
  Expect("q count --board ..../..../..../.... --limit 1", 0, "1+\n");
  Expect("q count 4 --board Q", 2, "", "not both");
  Expect("q count --board Q --ledger l", 2, "", "ledger");
  Expect("q count --board Q --unique", 2, "", "empty board");
}

TEST(QueensProgram, SolvesOrSaysWhyNot) {
  Expect("q solve 4", 0, "1 3 0 2\n");
  Expect("q solve 3", 1, "none\n");
  Expect("q solve 8 --engine naive", 0, "0 4 7 5 2 6 1 3\n");
  Expect("q solve --board '##../..../..../....' --format board", 0,
         "##Q.\nQ...\n...Q\n.Q..\n");
  Expect("q solve --board Q.../..../..X./....", 1, "none\n",
         "row 1, column 1 and row 3, column 3 attack");
  Expect("q solve 5 --format svg | grep -c '#111'", 0, "5\n");
  Expect("q solve 100000001", 2, "", "to 100000000");
  Expect("q solve", 2, "", "N is missing");
}

TEST(QueensProgram, ChecksWhatItWrites) {
  Expect("q solve 100000 --seed 1 | q check", 0, "ok\n");
  for (const std::string format : {"plain", "json", "board"})
    Expect("q list 4 --format " + format + " | q check", 0, "ok\nok\n");
  Expect("q check '0 2 1 3'", 1, "attack 1,2 2,1\n");
  Expect("q check .Q../...Q/Q.../....", 1, "incomplete\n");
  Expect("q check QQ/.. --format json", 1,
         "{\"status\":\"attack\",\"queens\":[[0,0],[0,1]]}\n");
  Expect(
      R"(printf 'Solutions\n[1, 3, 0, 2]\n2 4 1 3\n1 3 o 2\n2;0;3;1' | q check)",
      2, "ok\ninvalid\ninvalid\nok\n", "line 3, column 3: a placement of 4");
  Expect(R"(printf ' Q\n   Q\nQ\n  Q\n' | q check)", 2, "invalid\n",
         "not square");
  Expect("q check 'something 1,3,0,2'", 2, "invalid\n", "line 1, column 1");
  Expect("q check </dev/null", 2, "", "no placement");
}

TEST(QueensProgram, ReadsABoardAsPeopleSaveIt) {
  for (
      const std::string text :
      {R"(\xef\xbb\xbf.q..\r\n....\r\n....\r\n.... )",
       R"(My board\n\n. X . .\n\n. . . .\n\n. . . .\n\n. . . .\n\n)",
       R"(.,Q,.,.\n.,.,.,.\n,,,\n.,.,.,.\n.,.,.,.\n,,,\n)",
       R"(".";"Q";".";"."\n.;.;.;.\n.\t.\t.\t.\n_ _ _ _\n)",
       R"([".Q..","....","....","...."])",
       R"([\n [".","Q",".","."],\n [".",".",".","."],\n [".",".",".","."],\n [".",".",".","."]\n])",
       R"(+-+\n|.|♛|.|.|\n+-+\n|.|.|.|.|\n|.|.|.|.|\n|.|.|.|.|\n+-+)"}) {
    Expect("printf '" + text + "' >b; q list --board b", 0, "1 3 0 2\n");
  }
}

TEST(QueensProgram, NamesThePlaceOfABadBoard) {
  for (const auto& [text, message] :
       {std::pair{R"(....\n..?.\n....\n....)",
                  "line 2, column 3: unknown symbol '?'"},
        {R"(....\n...\n....\n....)",
         "line 2, column 3: the board is not square"},
        {R"(....\n....\n....)", "line 3, column 1: the board is not square"},
        {R"(..\n..\n..)", "line 3, column 1: the board is not square"},
        {R"(Q,,,\n,,,\n,,,\n,,,)", "empty fields"},
        {R"(..\n..\n\n..\n..)", "line 4, column 1: a second board"},
        {R"(0 1\n0 0)", "line 1, column 1: numbers"},
        {R"(Q\0)", "not UTF-8"},
        {"", "no board"}}) {
    Expect(std::string("printf '") + text + "' >b; q solve --board b", 2, "",
           message);
  }
  Expect("printf '.%.0s' {0..1000} | q solve --board -", 2, "",
         "limit of 1000");
}

}  // namespace
}  // namespace bitsolve

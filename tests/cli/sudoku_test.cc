// `bitsolve sudoku`, end to end.
#include "bitsolve/tests/support/sudoku.h"

#include <gmock/gmock.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "bitsolve/tests/support/process.h"

namespace bitsolve::sudoku {
namespace {

using absl::StrCat;
using testing::HasSubstr;
using testing::Not;

// In a new folder, where $P is the puzzle and $S its solution.
Outcome Script(const std::string& script) {
  return Shell(StrCat("P=", kPuzzle, " S=", kSolution, "; ", script));
}

void ExpectOutput(const std::string& script, int exit_code,
                  const std::string& out) {
  const Outcome outcome = Script(script);
  EXPECT_EQ(outcome.exit_code, exit_code) << script << outcome.err;
  EXPECT_EQ(outcome.out, out) << script;
}

TEST(SudokuProgram, TakesAFileAPipeOrAnArgument) {
  const std::string line = StrCat(kSolution, "\n");
  ExpectOutput("echo $P >p; bitsolve sudoku solve p", 0, line);
  ExpectOutput("echo $P | bitsolve sudoku solve", 0, line);
  ExpectOutput("echo $P >p; bitsolve sudoku solve - <p", 0, line);
  ExpectOutput("bitsolve sudoku solve $P --engine naive", 0, line);
  ExpectOutput("bitsolve sudoku count ..../..../..../....", 0, "288\n");
  ExpectOutput(
      "echo $P >1234341221434321; bitsolve sudoku solve 1234341221434321", 0,
      line);
}

TEST(SudokuProgram, EachVerbHasItsLinesAndExitCode) {
  const std::string batch =
      "printf '%s\\n' 123434122143432. 1234341221.3.... 11.............. ";
  const std::string mixed =
      "printf '%s\\n' 123434122143432. 12343412........ 11.............. ";
  ExpectOutput(mixed + "| bitsolve sudoku solve --engine naive", 1,
               "1234341221434321\n1234341221434321 multiple\nnone\n");
  ExpectOutput(batch + "123434122143432 | bitsolve sudoku solve --first", 2,
               "1234341221434321\n1234341221434321\nnone\ninvalid\n");
  ExpectOutput(mixed + "| bitsolve sudoku count --limit 3", 0, "1\n3+\n0\n");
  ExpectOutput(mixed + "| bitsolve sudoku list --engine bitset --limit 2", 0,
               "1234341221434321\n1234341221434321\n1234341223414123\n");
  ExpectOutput(mixed + "| bitsolve sudoku minimize | tail -2", 1,
               "multiple\nnone\n");
  ExpectOutput("bitsolve sudoku minimize $S | bitsolve sudoku solve", 0,
               StrCat(kSolution, "\n"));
  ExpectOutput("bitsolve sudoku generate 1 --seed 1", 0, StrCat(kPuzzle, "\n"));
  ExpectOutput(mixed + "| bitsolve sudoku solve --engine naive --format json",
               1,
               R"({"status":"unique","solution":"1234341221434321"}
{"status":"multiple","solution":"1234341221434321"}
{"status":"none"}
)");
}

TEST(SudokuProgram, ChecksAnySolversAnswers) {
  ExpectOutput(
      "printf '%s\\n' $P $P $P $P $P 11${P:2} $P >p;"
      "printf '%s\\n' \"1 $S\" $P,$S \"$S multiple\" none ${S:1} 'No solution' "
      ">s; bitsolve sudoku check p s",
      1,
      "ok\nok\nok\nthe puzzle has a solution\nline 5 of the answers: 80 cells, "
      "where a puzzle has 81\nok\n"
      "there is no answer\n");
  ExpectOutput("bitsolve sudoku check $P $S", 0, "ok\n");
  ExpectOutput("printf '%s\\n' $S $S | bitsolve sudoku check $P -", 2, "ok\n");
}

TEST(SudokuProgram, AnswersAPipeThatStaysOpen) {
  ExpectOutput(
      R"sh(coproc { "$BITSOLVE" sudoku solve 2>/dev/null; }
    for puzzle in ${P:1} $P "$(fold -w 9 <<<$P)" $P; do
      echo "$puzzle" >&${COPROC[1]}; read -r -u ${COPROC[0]} answer; echo $answer
    done)sh",
      0,
      StrCat("invalid\n", kSolution, "\n", kSolution, "\n", kSolution, "\n"));
}

TEST(SudokuProgram, DrawsOnePuzzleOnATerminal) {
  const auto on_terminal = [](const std::string& command) {
    return Script("export P; script -qec '" + command + "' /dev/null").out;
  };
  EXPECT_THAT(on_terminal("NO_COLOR= $BITSOLVE sudoku solve 123434122143432."),
              HasSubstr("| \033[1m2\033[0m 1 |"));
  EXPECT_THAT(on_terminal("NO_COLOR=1 $BITSOLVE sudoku solve 123434122143432."),
              HasSubstr("| 4 3 | 2 1 |"));
  EXPECT_THAT(on_terminal("(echo $P; echo $P) >p; $BITSOLVE sudoku solve p"),
              Not(HasSubstr("|")));
  EXPECT_THAT(Script("bitsolve sudoku solve $P --format svg").out,
              testing::EndsWith("</text>\n</svg>\n"));
}

TEST(SudokuProgram, BadUsageNamesItsCause) {
  for (const auto& [arguments, cause] :
       std::initializer_list<std::pair<std::string, std::string>>{
           {"solve missing.txt", "cannot read missing.txt: No such file"},
           {"solve ./1234341221434321", "cannot read"},
           {"solve .", "Is a directory"},
           {"solve puzzles", "'puzzles' is neither a file nor a puzzle"},
           {"solve", "standard input: there is no puzzle"},
           {"solve $P --limit 2", "'--limit' does not apply"},
           {"solve $P --size 8", "--size must be"},
           {"solve ................ --engine lanes", "for 9x9 grids"},
           {"solve <(echo $P$'\\n'$P) --format svg", "one puzzle"},
           {"count $P --format svg", "--format must be one of plain, json"},
           {"generate 2 --symmetry spiral", "--symmetry must be"},
           {"generate 1000 >/dev/full", "No space left"},
           {"list ${P//[1-9]/.} >/dev/full", "No space left"}}) {
    const Outcome outcome = Script("bitsolve sudoku " + arguments);
    EXPECT_EQ(outcome.exit_code, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << arguments;
  }
}

TEST(SudokuProgram, EndlessWorkEndsAtATimeoutOrAClosedPipe) {
  ExpectOutput(
      "printf '%s\\n' $P ${P//[1-9]/.} $P | bitsolve sudoku count --timeout 1",
      3, "1\n");
  ExpectOutput(
      "bitsolve sudoku list ${P//[1-9]/.} | head -1000 | sort -u | wc -l", 141,
      "1000\n");
  ExpectOutput("mkfifo idle; bitsolve sudoku solve --timeout 0.2 <>idle", 3,
               "");
}

}  // namespace
}  // namespace bitsolve::sudoku

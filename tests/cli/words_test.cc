// `bitsolve boggle` and `bitsolve wordsearch`, end to end.
#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

using testing::HasSubstr;

// In a new folder, where the file `d` is a small word list.
Outcome Script(const std::string& script) {
  return Shell("printf '%s\\n' cat act Cats at scat \"cat's\" été >d; " +
               script);
}

void ExpectOutput(const std::string& script, int exit_code,
                  const std::string& out) {
  const Outcome outcome = Script(script);
  EXPECT_EQ(outcome.exit_code, exit_code) << script << outcome.err;
  EXPECT_EQ(outcome.out, out) << script;
}

TEST(WordsProgram, EachVerbHasItsLinesAndExitCode) {
  ExpectOutput("bitsolve boggle solve CA/TS --dict d", 0,
               "act\ncat\ncats\nscat\n");
  ExpectOutput("bitsolve boggle solve xx/xx --dict d", 0, "");
  ExpectOutput("bitsolve boggle solve ét/éx --dict d --paths", 0,
               "été 0,0 0,1 1,0\n");
  ExpectOutput(
      "bitsolve boggle solve et/ex --dict d --fold-accents --format json "
      "--paths",
      0, "{\"word\":\"ete\",\"path\":[[0,0],[0,1],[1,0]]}\n");
  ExpectOutput("bitsolve boggle solve ca/ts --dict d --word SCAT,act", 0,
               "scat\nact\n");
  ExpectOutput("bitsolve boggle solve ca/ts --dict d --word dog", 1, "");
  ExpectOutput("bitsolve boggle score cats --size 2x2 --min-length 2 --dict d",
               0, "4 5\n");
  ExpectOutput(
      "printf 'ca/ts\\nc/at\\ncatxxxxxx' | bitsolve boggle score --dict d", 2,
      "4 4\ninvalid\n1 1\n");
  ExpectOutput("bitsolve boggle optimize 2x2 --dict d --seed 1", 0,
               "4 ac/st\n");
  ExpectOutput(
      "bitsolve boggle optimize 2x2 --dict d --target 5 --restarts 2 | cut -c1",
      1, "4\n");
  ExpectOutput(
      "bitsolve boggle optimize 2x2 --dict d --target 5 --timeout 0.5 | cut "
      "-c1",
      3, "4\n");
  ExpectOutput("bitsolve wordsearch solve ABCE/SFCS/ADEE SEE ABCB", 1,
               "SEE 1,3 2,3 2,2\nABCB none\n");
  ExpectOutput("bitsolve wordsearch solve ABCE/SFCS/ADEE afe --moves straight",
               0, "afe 0,0 1,1 2,2\n");
  ExpectOutput("bitsolve wordsearch list ca/st --dict d", 0,
               "at\ncat\ncats\nscat\n");
}

TEST(WordsProgram, UsesTheSystemsListLessItsNames) {
  const Outcome outcome =
      Shell("bitsolve boggle solve perslatgsineters --stats");
  if (!std::filesystem::exists("/usr/share/dict/words")) {
    EXPECT_THAT(outcome.err, HasSubstr("give --dict FILE, or install one"));
    return;
  }
  EXPECT_THAT(outcome.out, HasSubstr("\nplaster\n"));
  EXPECT_THAT(outcome.err, testing::ContainsRegex("[1-9][0-9]* proper names"));
}

TEST(WordsProgram, DrawsOnATerminalAndKeepsUsersTextText) {
  EXPECT_THAT(
      Script("script -qec '$BITSOLVE boggle solve ca/ts --dict d' /dev/null")
          .out,
      testing::AllOf(HasSubstr("C A\r\nT S"),
                     HasSubstr("4 letters, 1 point each:\r\n  cats scat"),
                     HasSubstr("Score: 4")));
  EXPECT_THAT(Script("bitsolve boggle solve ca/ts --dict d --format svg").out,
              HasSubstr("<polyline"));
  EXPECT_THAT(Script("bitsolve wordsearch solve ab '<b>&' --format svg").out,
              HasSubstr("&lt;b&gt;&amp;: none"));
  ExpectOutput(R"(bitsolve wordsearch solve ab $'"\e' --format json)", 1,
               "{\"word\":\"\\\"\\\\x1b\",\"path\":null}\n");
}

TEST(WordsProgram, BadUsageNamesItsCause) {
  for (const auto& [arguments, cause] :
       std::initializer_list<std::pair<std::string, std::string>>{
           {"boggle solve cat --dict missing", "cannot read missing"},
           {"boggle solve cat --dict /dev/null", "holds no word"},
           {"boggle solve cat --dict /dev/zero", "limit of 256 MiB"},
           {"boggle solve board.txt", "cannot read board.txt"},
           {"boggle solve cat --size 3", "--size must be"},
           {"boggle optimize 20x20 --dict d", "100 cells"},
           {"wordsearch solve cat", "WORD is missing"},
           {"wordsearch solve cat cat --moves 6", "--moves must be"}}) {
    const Outcome outcome = Script("bitsolve " + arguments);
    EXPECT_EQ(outcome.exit_code, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << arguments;
  }
}

}  // namespace
}  // namespace bitsolve

// The public sets of puzzles, read as they are.
#include <gmock/gmock.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bitsolve/tests/support/data.h"
#include "bitsolve/tests/support/sudoku.h"

namespace bitsolve::sudoku {
namespace {

std::vector<std::string> Lines(const std::string& text) {
  return absl::StrSplit(text, '\n', absl::SkipEmpty());
}

class SudokuData : public WithData {
 protected:
  // Solves a file, checks the answers, and returns how many are not unique.
  static size_t SolveAndCheck(const std::string& text, size_t puzzles,
                              const Options& options = {}) {
    const Transcript answers =
        AnswerAll(Verb::kSolve, SourceOf(text), {}, options);
    EXPECT_EQ(answers.notes, "");
    EXPECT_THAT(answers.out, testing::Not(testing::HasSubstr("none")));
    const Sink ignore = {[](absl::string_view) { return absl::OkStatus(); }};
    const auto checked =
        CheckText(SourceOf(text), SourceOf(answers.out), {}, ignore);
    EXPECT_EQ(checked->records, puzzles);
    EXPECT_EQ(checked->failed + checked->invalid, 0U);
    return static_cast<size_t>(std::ranges::count(answers.out, 'm'));
  }
};

TEST_F(SudokuData, Formats) {
  EXPECT_EQ(SolveAndCheck(Contents("sudoku/formats/project_euler_96.txt"), 50),
            0U);
  EXPECT_EQ(SolveAndCheck(Contents("sudoku/formats/kaggle.csv"), 4), 0U);
  EXPECT_EQ(SolveAndCheck(Contents("sudoku/formats/sudoku_exchange.txt"), 200),
            0U);
  EXPECT_EQ(SolveAndCheck(Contents("sudoku/formats/tab_comments.txt"), 20), 0U);
  EXPECT_EQ(SolveAndCheck(Contents("sudoku/formats/crlf_comments.txt"), 100),
            100U);
  const std::string invalid = Contents("sudoku/formats/invalid.txt");
  const Transcript none = AnswerAll(Verb::kSolve, SourceOf(invalid));
  EXPECT_EQ(Lines(none.out), std::vector<std::string>(7, "none"));
  EXPECT_EQ(Lines(none.notes).size(), 3U);
}

TEST_F(SudokuData, Sets) {
  EXPECT_EQ(SolveAndCheck(Contents("sudoku/sets/17clue.txt"), 49158), 0U);
  EXPECT_EQ(SolveAndCheck(Contents("sudoku/sets/easy_synthetic.txt"), 50000),
            0U);
  for (const Options& engine : FastEngines(9)) {
    EXPECT_EQ(SolveAndCheck(Contents("sudoku/sets/top1465.txt"), 1465, engine),
              0U);
    EXPECT_EQ(
        SolveAndCheck(Contents("sudoku/sets/hardest_1106.txt"), 375, engine),
        0U);
    EXPECT_EQ(
        SolveAndCheck(Contents("sudoku/sets/serg_multi.txt"), 10000, engine),
        10000U);
  }
}

TEST_F(SudokuData, LargeGrids) {
  for (const char* name :
       {"vu_16x16", "acs_16x16_45pct", "acs_25x25_45pct", "acs_25x25_55pct"}) {
    SolveAndCheck(Contents(absl::StrCat("sudoku/large/", name, ".txt")), 100,
                  {.limit = 1});
  }
}

TEST_F(SudokuData, Counts) {
  for (const auto& [name, limit] :
       {std::pair{"sudoku/counts.txt", 1000U}, {"sudoku/reported.txt", 2U}}) {
    const std::string text = Contents(name);
    std::string expected;
    for (const std::string& line : Lines(text)) {
      const std::vector<std::string> fields = absl::StrSplit(line, ':');
      absl::StrAppend(&expected, fields[1],
                      fields[1] == absl::StrCat(limit) ? "+\n" : "\n");
    }
    for (Options engine : FastEngines(9)) {
      engine.limit = limit;
      EXPECT_EQ(AnswerAll(Verb::kCount, SourceOf(text), {}, engine).out,
                expected)
          << engine.engine;
    }
  }
}

}  // namespace
}  // namespace bitsolve::sudoku

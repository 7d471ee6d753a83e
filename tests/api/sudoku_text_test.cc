// Files as people write them.
#include <gmock/gmock.h>

#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bitsolve/core/sudoku/drawing.h"
#include "bitsolve/tests/support/sudoku.h"

namespace bitsolve::sudoku {
namespace {

using absl::StrCat;
using testing::HasSubstr;
using Text = absl::string_view;

// A few bytes at a time, so that every record is cut somewhere.
Source Trickle(Text text) {
  return {[text](std::span<char> buffer) mutable {
    const size_t bytes =
        text.copy(buffer.data(), std::min<size_t>(buffer.size(), 61));
    text.remove_prefix(bytes);
    return Source::Piece{bytes,
                         text.empty() ? Follows::kNothing : Follows::kMore};
  }};
}

// Expects these lines, however the text arrives, and returns the notes.
std::string ExpectAnswers(const std::string& text,
                          const std::vector<Text>& lines,
                          NotationHints hints = {}) {
  const std::string expected = absl::StrJoin(lines, "\n") + "\n";
  const Transcript whole = AnswerAll(Verb::kSolve, SourceOf(text), hints);
  EXPECT_EQ(whole.out, expected)
      << text << whole.notes << whole.result.status();
  const Transcript trickled = AnswerAll(Verb::kSolve, Trickle(text), hints);
  EXPECT_EQ(trickled.out, expected) << text;
  EXPECT_EQ(trickled.notes, whole.notes) << text;
  return whole.notes;
}

// How to write a grid: what stands for a blank, and around its cells and rows.
struct Style {
  Text blank = ".";
  Text between_cells = "";
  Text between_rows = "\n";
  Text before = "";
  Text after = "";
};

std::string Written(Text grid, const Style& style, size_t size = 9) {
  std::vector<std::string> rows;
  for (const Text row :
       absl::StrSplit(grid, absl::ByLength(static_cast<ptrdiff_t>(size)))) {
    std::vector<Text> cells = absl::StrSplit(row, absl::ByLength(1));
    std::ranges::replace(cells, Text("."), style.blank);
    rows.push_back(absl::StrJoin(cells, style.between_cells));
  }
  return StrCat(style.before, absl::StrJoin(rows, style.between_rows),
                style.after);
}

std::vector<std::string> EveryForm() {
  const Grid grid = ParsePuzzle(kPuzzle)->givens;
  const std::string drawn = DrawText(grid, grid, Symbols::kFromOne, false);
  std::string marks;
  for (const char c : kPuzzle) {
    for (char digit = '1'; digit <= '9'; ++digit)
      marks += c == '.' || c == digit ? digit : '.';
  }
  std::vector<std::string> forms = {
      StrCat(kPuzzle, ",", kSolution),
      StrCat(kPuzzle, ":1:", kSolution),
      StrCat(kPuzzle, "\tseen in 2 books (p. 14)"),
      StrCat("00a1b2c3d4e5 ", kPuzzle, "  7.2"),
      StrCat("17;\"", kPuzzle, "\";hard"),
      StrCat("  ", kPuzzle, "  # 1"),
      StrCat(R"({"id": 3, "puzzle": ")", kPuzzle, "\"}"),
      marks,
      drawn,
      absl::StrReplaceAll(drawn, {{"|", "│"}, {"-", "─"}, {"+", "┼"}}),
      absl::StrReplaceAll(drawn, {{"+", "*"}}),
      absl::StrReplaceAll(drawn, {{"+", ""}, {"-", ""}})};
  for (const Style& style : std::initializer_list<Style>{
           {".", "", ""},
           {"0", "", ""},
           {"_", "", "/"},
           {"*", "", " "},
           {"0", ",", ","},
           {"", ",", ","},
           {"0"},
           {".", " "},
           {"0", "\t"},
           {"", "\t"},
           {"", ","},
           {"", ";"},
           {"", ",", ",\n", "", ","},
           {"0", ".0,", ".0\n", "", ".0"},
           {"0", ", "},
           {"0", ",", ",\n", "", ","},
           {".", "", "\n\n", "", "\n"},
           {"", "\",\"", "\"\n\"", "\"", "\""},
           {"0", ",", "],[", "[[", "]]"},
           {".", "','", "'],\n ['", "board = [['", "']]"},
           {"", "\",\"", "\"],[\"", "[[\"", "\"]]"},
           {"null", ", ", "],\n\t[", "[\n\t[", "]\n]"},
           {"0", ",\n    ", "\n  ],\n  [\n    ", "[\n  [\n    ", "\n  ]\n]"},
           {"0", ",\n  ", ",\n  ", "{\n \"grid\": [\n  ", "\n ]\n}"}}) {
    forms.push_back(Written(kPuzzle, style));
  }
  return forms;
}

TEST(SudokuText, EveryFormReadsAsItIs) {
  for (const std::string& form : EveryForm()) {
    EXPECT_EQ(ExpectAnswers(form, {kSolution}), "");
    const std::string twice =
        StrCat("\xef\xbb\xbfMy puzzles, 2 of them\n# easy\n\n", form,
               "\n\nGrid 02\n", form, " \n\n");
    for (const Text line_end : {"\n", "\r\n", "\r"}) {
      EXPECT_EQ(ExpectAnswers(absl::StrReplaceAll(twice, {{"\n", line_end}}),
                              {kSolution, kSolution}),
                "");
    }
    ExpectAnswers(StrCat(form, "\n", form, "\n", form),
                  {kSolution, kSolution, kSolution});
  }
}

TEST(SudokuText, AnArrayMayHoldManyPuzzles) {
  const std::string nested = Written(kPuzzle, {"0", ",", "],[", "[[", "]]"});
  ExpectAnswers(StrCat("[", nested, ",", nested, "]"), {kSolution, kSolution});
  ExpectAnswers(StrCat("[\"", kPuzzle, "\", \"", kPuzzle, "\"]"),
                {kSolution, kSolution});
}

TEST(SudokuText, ASpreadsheetsEmptyRowsAreGapsOrBlanks) {
  const std::string gap = ",,,,,,,,\n";
  for (const Text blank : {"", "0"}) {
    const std::string grid = Written(kPuzzle, {blank, ","}) + "\n";
    ExpectAnswers(StrCat(gap, grid, gap, gap, grid, gap),
                  {kSolution, kSolution});
  }
  ExpectAnswers("Week 2,,,,,,,,\n" + gap + Written(kPuzzle, {"", ","}),
                {kSolution});
  const std::string top_blank = StrCat(".........", kSolution.substr(9));
  ExpectAnswers(Written(top_blank, {"", ","}), {kSolution});
  // Either the first line or the last is a row.
  EXPECT_THAT(
      ExpectAnswers(Written(top_blank, {"", ","}) + "\n" + gap, {"invalid"}),
      HasSubstr("a row or a gap"));
}

TEST(SudokuText, ADamagedLineIsInvalidAndJoinsNoOther) {
  const auto between = [](Text line) {
    return ExpectAnswers(StrCat(kPuzzle, "\n", line, "\n", kPuzzle),
                         {kSolution, "invalid", kSolution});
  };
  EXPECT_EQ(between(kPuzzle.substr(1)), "2: 80 cells, where a puzzle has 81\n");
  EXPECT_EQ(between(StrCat(kPuzzle, "1")),
            "2: 82 cells, where a puzzle has 81\n");
  EXPECT_EQ(between(StrCat(kPuzzle.substr(1), ",", kSolution)),
            "2: 80 cells, where a puzzle has 81\n");
  EXPECT_EQ(between(StrCat("x", kPuzzle.substr(1))),
            "2: 'x' is not a symbol of this 9x9 grid\n");
  EXPECT_THAT(between(absl::StrReplaceAll(kPuzzle, {{".", "x"}})),
              HasSubstr("'x'"));
  EXPECT_THAT(between(absl::StrReplaceAll(kPuzzle, {{".", " "}})),
              HasSubstr("where a puzzle has 81"));
  for (size_t length = 1; length < 81; ++length)
    between(StrCat(".", kPuzzle.substr(1, length - 1)));
  ExpectAnswers(StrCat(kPuzzle.substr(1), "\n", kPuzzle, "1\n", kPuzzle),
                {"invalid", "invalid", kSolution});
  ExpectAnswers(StrCat(kPuzzle.substr(0, 40), "\n", kPuzzle.substr(40)),
                {"invalid", "invalid"});
}

TEST(SudokuText, ADamagedGridIsOneInvalid) {
  const std::string grid = Written(kPuzzle, {}) + "\n";
  const auto before_another = [&](const std::string& damaged) {
    return ExpectAnswers(StrCat(damaged, "\n", grid), {"invalid", kSolution});
  };
  EXPECT_THAT(before_another(grid.substr(10)),
              HasSubstr("1: 8 rows from here on"));
  EXPECT_THAT(before_another("2027-01-02\n" + grid),
              HasSubstr("1: 10 rows from here on"));
  EXPECT_EQ(before_another(std::string(grid).erase(22, 1)),
            "3: 8 cells, where a row has 9\n");
  EXPECT_EQ(before_another(std::string(grid).replace(22, 1, "O")),
            "3: 'O' is not a symbol of this 9x9 grid\n");
}

TEST(SudokuText, ClashingGivensAreNamed) {
  EXPECT_EQ(ExpectAnswers("\n1..1" + std::string(77, '.'), {"none"}),
            "2: the givens at row 1, column 1 and row 1, column 4 are the same "
            "in one row\n");
}

TEST(SudokuText, EverySizeComesBackInItsOwnSymbols) {
  Random random(1, 0);
  for (const int size : kSizes) {
    const Grid solution = RandomSolution(size, random);
    Grid puzzle = solution;
    for (size_t row = 0; row < puzzle.shape().size; ++row)
      puzzle[puzzle.shape().CellOf(row, row)] = 0;
    for (const Symbols symbols : {Symbols::kFromOne, Symbols::kFromZero,
                                  Symbols::kLetters, Symbols::kNumbers}) {
      if (size <= 9 && symbols != Symbols::kFromOne) continue;
      const std::string line = ToString(puzzle, symbols);
      const std::string answer = ToString(solution, symbols);
      ExpectAnswers(StrCat("Sudoku of the week\n", absl::AsciiStrToLower(line),
                           "\n", line),
                    {answer, answer});
      ExpectAnswers(
          StrCat("Puzzle 1\n", DrawText(puzzle, puzzle, symbols, false)),
          {answer});
      if (symbols != Symbols::kFromZero) continue;
      ExpectAnswers(Written(line, {}, puzzle.shape().size), {answer});
    }
  }
}

TEST(SudokuText, LinesOf16AreSmallPuzzlesUnlessToldOtherwise) {
  std::string text;
  for (int i = 0; i < 16; ++i) text += "123434122143432.\n";
  ExpectAnswers(text, std::vector<Text>(16, "1234341221434321"));
  ExpectAnswers(text, {"none"}, {.size = 16, .symbols = Symbols::kFromOne});
}

TEST(SudokuText, SymbolsThatFitTwoAlphabetsAreRefused) {
  const std::string text = "123456789ABCDEF" + std::string(241, '.');
  EXPECT_THAT(
      std::string(
          AnswerAll(Verb::kSolve, SourceOf(text)).result.status().message()),
      HasSubstr("--symbols"));
  EXPECT_THAT(
      AnswerAll(Verb::kSolve, SourceOf(text), {.symbols = Symbols::kFromZero})
          .out,
      testing::StartsWith("123456789ABCDEF0"));
}

TEST(SudokuText, WhatIsNoPuzzleFileIsRefused) {
  const auto message = [](const std::string& text) {
    return std::string(
        AnswerAll(Verb::kSolve, SourceOf(text)).result.status().message());
  };
  EXPECT_THAT(message(""), HasSubstr("no puzzle"));
  EXPECT_THAT(message("# nothing\n\nbut words\n"), HasSubstr("no puzzle"));
  EXPECT_THAT(message(std::string("\xff\xfe"
                                  "1\0.\0",
                                  6)),
              HasSubstr("UTF-16"));
  EXPECT_THAT(message(std::string(40 << 20, '1')), HasSubstr("16 MiB"));
}

TEST(SudokuText, ALongStreamKeepsItsOrderAndLineNumbers) {
  Random random(2, 0);
  std::string text;
  std::string counts;
  std::string notes;
  for (int line = 1; line <= 6000; ++line) {
    Puzzle puzzle = RandomPuzzle(9, 50, line % 7 == 0, random);
    // Now and then, a count that needs all threads.
    if (line % 2500 == 0) {
      puzzle.givens = RandomSolution(9, random);
      std::ranges::fill(puzzle.givens.cells().subspan(39), 0);
    }
    const bool damaged = line % 999 == 0;
    absl::StrAppend(&text, ToString(puzzle.givens), damaged ? ".\n" : "\n");
    absl::StrAppend(
        &counts,
        damaged ? "invalid"
                : bitsolve::ToString(
                      CountSolutions(puzzle, {.engine = "bitset"})->count),
        "\n");
    if (damaged)
      absl::StrAppend(&notes, line, ": 82 cells, where a puzzle has 81\n");
  }
  for (const int threads : {1, 4}) {
    const Transcript transcript =
        AnswerAll(Verb::kCount, SourceOf(text), {}, {.threads = threads});
    EXPECT_TRUE(transcript.out == counts);
    EXPECT_EQ(transcript.notes, notes);
    EXPECT_EQ(transcript.result->records, 6000U);
    EXPECT_EQ(transcript.result->invalid, 6U);
  }
}

}  // namespace
}  // namespace bitsolve::sudoku

#include "bitsolve/tests/fuzz/targets.h"

#include <sys/mman.h>
#include <unistd.h>

#include <stdexcept>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/boggle.h"
#include "bitsolve/api/color.h"
#include "bitsolve/api/gold.h"
#include "bitsolve/api/maze.h"
#include "bitsolve/api/permute.h"
#include "bitsolve/api/phone.h"
#include "bitsolve/api/queens_boards.h"
#include "bitsolve/api/queens_ledger.h"
#include "bitsolve/api/subsets.h"
#include "bitsolve/api/sudoku.h"
#include "bitsolve/cli/values.h"
#include "bitsolve/core/digest.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/words/drawing.h"

namespace bitsolve {
namespace {

using Text = absl::string_view;

void Require(bool kept, const char* promise) {
  if (!kept) throw std::logic_error(promise);
}

// A parser's input may be a hard puzzle too.
Options Brief() { return {.threads = 1, .timeout = Seconds(0.02)}; }

// Gives a few bytes at a time, as a pipe may.
Source Dripping(Text text) {
  return {[text](std::span<char> buffer) mutable {
    const size_t bytes =
        text.copy(buffer.data(), std::min<size_t>(buffer.size(), 7));
    text.remove_prefix(bytes);
    return Source::Piece{bytes,
                         text.empty() ? Follows::kNothing : Follows::kMore};
  }};
}

// No input may put an escape code or a bad byte into an answer.
absl::Status CheckAnswer(Text text) {
  for (const Text line : absl::StrSplit(text, '\n'))
    Require(Printable(line) == line, "answers are plain text");
  return absl::OkStatus();
}

Sink Checking(Format format) {
  return {.write = CheckAnswer, .note = [](Text) {}, .format = format};
}

// Returns what `read` makes of the text, which must not depend on its pieces.
template <class Read>
auto ReadBothWays(Text input, const Read& read) {
  auto whole = read(SourceOf(input));
  const auto dripped = read(Dripping(input));
  Require(whole.ok() == dripped.ok() && (!whole.ok() || *whole == *dripped),
          "pieces make no difference");
  return whole;
}

void Sudoku(Text input) {
  const Format format = input.size() % 2 == 0 ? Format::kPlain : Format::kJson;
  sudoku::AnswerText(sudoku::Verb::kSolve, Dripping(input), {},
                     Checking(format), Brief())
      .IgnoreError();
  const std::pair<Text, Text> files =
      absl::StrSplit(input, absl::MaxSplits('~', 1));
  sudoku::CheckText(SourceOf(files.first), SourceOf(files.second), {},
                    Checking(format), Brief())
      .IgnoreError();
  const auto puzzle = sudoku::ParsePuzzle(input);
  Require(!puzzle.ok() || sudoku::Validate(*puzzle).ok(), "a puzzle is valid");
}

void Queens(Text input) {
  ReadBothWays(input, [](Source source) {
    return queens::ReadBoard(std::move(source));
  }).IgnoreError();
  queens::CheckText(
      SourceOf(input),
      Checking(input.size() % 2 == 0 ? Format::kPlain : Format::kJson))
      .IgnoreError();
}

void WordBoards(Text input) {
  static const words::Dictionary dictionary =
      words::Dictionary::Read("tea eat quit été").value();
  boggle::ScoreText(dictionary, Dripping(input), {}, Checking(Format::kPlain),
                    Brief())
      .IgnoreError();
  const auto board =
      words::ParseBoard(input, {.boggle = input.size() % 2 == 0});
  if (!board.ok()) return;
  Require(board->tiles.size() == board->rows * board->columns,
          "a board is full");
  CheckAnswer(words::DrawText(*board, {}, false)).IgnoreError();
}

void WordLists(Text input) {
  static const words::Board board = words::ParseBoard("tea/éqs/int").value();
  const auto dictionary = words::Dictionary::Read(
      input, {1, input.size() % 2 == 0, input.size() % 3 == 0,
              input.size() % 5 == 0 ? &board : nullptr});
  if (!dictionary.ok()) return;
  const auto fast = boggle::Solve(*dictionary, board, false, {.threads = 1});
  const auto naive =
      boggle::Solve(*dictionary, board, false, {.engine = "naive"});
  Require(std::ranges::equal(fast.value().words, naive.value().words, {},
                             &words::FoundWord::word, &words::FoundWord::word),
          "the engines agree");
}

void Grids(Text input) {
  const auto grid = ReadBothWays(
      input, [](Source source) { return maze::Read(std::move(source)); });
  Require(!grid.ok() || maze::Solve(*grid, maze::Moves::kFour).ok(),
          "a maze is valid");
  const auto mine = gold::Parse(input);
  Require(!mine.ok() || mine->Valid(gold::kMaxCells), "a mine is valid");
}

void Dimacs(Text input) {
  const auto graph = color::Parse(input);
  Require(!graph.ok() || graph->vertices > 40 ||
              color::Solve(*graph, 3, Brief()).ok(),
          "a graph is valid");
}

// All that is typed as one argument.
void Operands(Text input) {
  const auto items = ReadBothWays(
      input, [](Source source) { return subsets::Read(std::move(source)); });
  Require(!items.ok() || std::ranges::all_of(*items, subsets::FitsAnItem),
          "items fit");
  permute::ListText({input, true}, Checking(Format::kJson),
                    {.threads = 1, .limit = 3})
      .IgnoreError();
  phone::CountSolutions({input}).IgnoreError();
  for (const Range range : ParseRanges(input).value_or(std::vector<Range>()))
    Require(range.first <= range.last, "ranges rise");
  Require(cli::ParseBytes("", input).value_or(1) > 0, "a size is above 0");
  Require(cli::ParseSeconds("", input).value_or(Seconds(1)).count() > 0,
          "a time is above 0");
  Require(cli::ParseNumber("", input, 1, 9).value_or(1) <= 9,
          "a number is in range");
}

// A line that ends in ~ gets a sound check, which no fuzzer would find.
void Ledger(Text input) {
  std::string text;
  for (Text line : absl::StrSplit(input, '\n')) {
    if (!absl::ConsumeSuffix(&line, "~")) {
      absl::StrAppend(&text, line, "\n");
      continue;
    }
    const Text salt =
        absl::StartsWith(line, R"({"format")") ? "" : "families-1";
    absl::StrAppend(&text, line, R"(,"check":")",
                    Sha256(absl::StrCat(salt, line)).substr(0, 16), "\"}\n");
  }
  text.pop_back();
  const int file = memfd_create("ledger", 0);
  const absl::Cleanup closer = [file] { close(file); };
  Require(write(file, text.data(), text.size()) == std::ssize(text),
          "the file is written");
  const std::string path = absl::StrCat("/proc/self/fd/", file);
  queens::Merge({&path, 1}).IgnoreError();
}

}  // namespace

std::map<std::string, FuzzTarget> FuzzTargets() {
  return {{"dimacs", Dimacs},          {"grids", Grids},
          {"ledger", Ledger},          {"operands", Operands},
          {"queens", Queens},          {"sudoku", Sudoku},
          {"word-boards", WordBoards}, {"word-lists", WordLists}};
}

}  // namespace bitsolve

// The commands `bitsolve boggle ...`.
#include "bitsolve/api/boggle.h"

#include <algorithm>
#include <limits>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/cli/values.h"
#include "bitsolve/cli/words.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/words/drawing.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::cli {
namespace {

using Text = absl::string_view;

constexpr uint64_t kLargest = std::numeric_limits<uint64_t>::max();

absl::StatusOr<words::Size> ParseSize(Text name, Text text) {
  const std::pair<Text, Text> sides =
      absl::StrSplit(text, absl::MaxSplits(absl::ByAnyChar("xX"), 1));
  const auto rows = ParseNumber(name, sides.first, 1, words::kMaxSide);
  const auto columns = ParseNumber(name, sides.second, 1, words::kMaxSide);
  if (!rows.ok() || !columns.ok())
    return MustBe(name, "rows by columns, such as 4x4, up to 4096 each", text);
  return words::Size{*rows, *columns};
}

constexpr Flag kSizeFlag = {
    "--size", "RxC", "The shape of a packed line (default: a square)",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseSize(name, text), settings.words.rules.size);
    }};

constexpr Flag kPlainQFlag = {
    "--plain-q", "", "The cell q is a letter, not the tile Qu",
    [](Text /*name*/, Text /*text*/, Settings& settings) {
      settings.words.rules.plain_q = true;
      return absl::OkStatus();
    }};

constexpr Flag kMinLengthFlag = {
    "--min-length", "N", "The fewest letters in a word (default: 3)",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseNumber(name, text, 1, 1 << 24),
                   settings.words.min_length);
    }};

constexpr Flag kPathsFlag = {
    "--paths", "", "Give each word's cells",
    [](Text /*name*/, Text /*text*/, Settings& settings) {
      settings.words.paths = true;
      return absl::OkStatus();
    }};

constexpr Flag kWordFlag = {
    "--word", "W,...", "Only these words (a picture's default: the longest)",
    [](Text /*name*/, Text text, Settings& settings) {
      for (const Text word : absl::StrSplit(text, ',', absl::SkipEmpty())) {
        settings.words.chosen.emplace_back(word);
      }
      return absl::OkStatus();
    }};

constexpr Flag kRestartsFlag = {
    "--restarts", "R", "How many climbs (default: 32, or until the target)",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseNumber(name, text, 1, kLargest),
                   settings.words.restarts);
    }};

constexpr Flag kTargetFlag = {
    "--target", "SCORE", "End with the first climb that reaches it",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseNumber(name, text, 0, kLargest), settings.words.target);
    }};

constexpr Flag kTopFlag = {
    "--top", "K", "How many boards to give (default: 1)",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseNumber(name, text, 1, boggle::Goal::kMaxTop),
                   settings.words.top);
    }};

// Keeps the words that --word names, in its order, and fails on any other.
absl::Status KeepChosen(const WordSettings& settings,
                        std::vector<words::FoundWord>& found) {
  std::vector<words::FoundWord> kept;
  for (const std::string& chosen : settings.chosen) {
    const std::string word = words::AsWritten(
        words::Normalize(chosen, settings.fold_accents).value_or(""));
    const auto match = std::ranges::find(found, word, &words::FoundWord::word);
    if (match == found.end())
      return absl::NotFoundError(
          absl::StrCat("'", chosen, "' is not among the board's words"));
    kept.push_back(*match);
  }
  if (!kept.empty()) found = std::move(kept);
  return absl::OkStatus();
}

std::string SolvedText(const words::Board& board,
                       std::span<const words::FoundWord> found, Format format,
                       const WordSettings& settings) {
  if (format == Format::kSvg) {
    const auto longest =
        std::ranges::max_element(found, {}, &words::FoundWord::letters);
    return DrawSvg(board, settings.chosen.empty() && !found.empty()
                              ? std::span(longest, 1)
                              : found);
  }
  if (format != Format::kBoard)
    return WordLines(board, found, settings.paths, format == Format::kJson);
  return DrawText(board, {}, false) +
         (settings.paths
              ? absl::StrCat("\n", WordLines(board, found, true, false))
              : "") +
         DrawScoreSheet(found);
}

absl::StatusOr<Exit> RunSolve(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<words::Board> board =
      LoadBoard(settings, settings.words.rules);
  if (!board.ok()) return board.status();
  const auto loaded =
      LoadDictionary(settings, settings.words.min_length.value_or(3), &*board);
  if (!loaded.ok()) return loaded.status();
  const Format format = FormatFor(settings, *board);
  auto solved = monitor.Watch("solving", [&](const Options& options) {
    return boggle::Solve(loaded->dictionary, *board,
                         settings.words.paths || format == Format::kSvg,
                         options);
  });
  if (!solved.ok()) return solved.status();
  if (const absl::Status chosen = KeepChosen(settings.words, solved->words);
      !chosen.ok()) {
    WriteMessage(chosen.message());
    return Exit::kNoAnswer;
  }
  solved->stats.setup = loaded->time;
  return Answered(
      Answer(SolvedText(*board, solved->words, format, settings.words),
             solved->stats, settings));
}

absl::StatusOr<Exit> RunScore(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<Input> input = OpenInput(settings.operands[0]);
  if (!input.ok()) return input.status();
  // A board that is typed in needs only a part of the list.
  const auto typed = words::ParseBoard(
      input->typed && !absl::StrContains(settings.operands[0], '\n')
          ? settings.operands[0]
          : "",
      settings.words.rules);
  const auto loaded =
      LoadDictionary(settings, settings.words.min_length.value_or(3),
                     typed.ok() ? &*typed : nullptr);
  if (!loaded.ok()) return loaded.status();
  const Sink sink = SinkFor(settings, input->name, monitor);
  auto result = monitor.Watch(input->name, [&](const Options& options) {
    return boggle::ScoreText(loaded->dictionary, input->source,
                             settings.words.rules, sink, options);
  });
  if (result.ok()) result->stats.setup = loaded->time;
  return ConcludeStream(result, *input, settings);
}

absl::StatusOr<Exit> RunOptimize(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<words::Size> size =
      ParseSize("the size", settings.operands[0]);
  if (!size.ok()) return size.status();
  const WordSettings& own = settings.words;
  const auto loaded =
      LoadDictionary(settings, own.min_length.value_or(3), nullptr);
  if (!loaded.ok()) return loaded.status();
  auto best = monitor.Watch("climbing", [&](const Options& options) {
    return boggle::Optimize(loaded->dictionary,
                            {*size, own.rules.plain_q, own.top.value_or(1),
                             own.target, own.restarts},
                            options);
  });
  if (!best.ok()) return best.status();
  std::string out;
  for (const auto& [points, board] : best->boards) {
    out += settings.format == Format::kJson
               ? absl::StrCat(R"({"score":)", points, R"(,"board":)",
                              JsonString(board.ToString()), "}\n")
               : absl::StrCat(points, " ", board.ToString(), "\n");
  }
  best->stats.setup = loaded->time;
  absl::Status status = Answer(out, best->stats, settings);
  status.Update(best->ended);
  if (!status.ok()) return status;
  return best->boards.front().points < own.target.value_or(0) ? Exit::kNoAnswer
                                                              : Exit::kAnswered;
}

}  // namespace

Command BoggleCommand() {
  const Operand board = {
      "BOARD", "A file, - for standard input (the default), or a board", "-"};
  return {
      .name = "boggle",
      .summary = "The words on a board of letters",
      .verbs = {
          WithWordFlags({.name = "solve",
                         .summary = "List one board's words",
                         .operands = {board},
                         .flags = {&kPathsFlag, &kWordFlag, &kDictFlag,
                                   &kSizeFlag, &kPlainQFlag, &kMinLengthFlag},
                         .formats = {Format::kPlain, Format::kJson,
                                     Format::kBoard, Format::kSvg},
                         .examples = {{"boggle solve perslatgsineters",
                                       "the words of a 4x4 board"}},
                         .run = RunSolve}),
          WithWordFlags(
              {.name = "score",
               .summary = "Give each board's score and number of words",
               .operands = {board},
               .flags = {&kDictFlag, &kSizeFlag, &kPlainQFlag, &kMinLengthFlag},
               .examples = {{"boggle score boards.txt",
                             "a line for each board"}},
               .run = RunScore}),
          WithWordFlags(
              {.name = "optimize",
               .summary = "Look for the boards that score most",
               .operands = {{"RxC", "The size, of up to 100 cells"}},
               .flags = {&kRestartsFlag, &kTargetFlag, &kTopFlag, &kSeedFlag,
                         &kDictFlag, &kPlainQFlag, &kMinLengthFlag},
               .examples = {{"boggle optimize 4x4 --top 3",
                             "the best three found"}},
               .run = RunOptimize})}};
}

}  // namespace bitsolve::cli

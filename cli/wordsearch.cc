// The commands `bitsolve wordsearch ...`.
#include "bitsolve/api/wordsearch.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/cli/values.h"
#include "bitsolve/cli/words.h"
#include "bitsolve/core/words/drawing.h"

namespace bitsolve::cli {
namespace {

using Text = absl::string_view;
using words::Moves;

constexpr Flag kMovesFlag = {
    "--moves", "M", "4 (the default), 8, or straight",
    [](Text name, Text text, Settings& settings) {
      for (const auto& [moves, moves_name] : {std::pair{Moves::kFour, "4"},
                                              {Moves::kEight, "8"},
                                              {Moves::kStraight, "straight"}}) {
        settings.words.moves = moves;
        if (absl::EqualsIgnoreCase(text, moves_name)) return absl::OkStatus();
      }
      return MustBe(name, "4, 8 or straight", text);
    }};

absl::StatusOr<Exit> RunSolve(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<words::Board> grid =
      LoadBoard(settings, {.boggle = false});
  if (!grid.ok()) return grid.status();
  const auto found = monitor.Watch("searching", [&](const Options& options) {
    return wordsearch::Solve(*grid, std::span(settings.operands).subspan(1),
                             settings.words.moves, settings.words.fold_accents,
                             options);
  });
  if (!found.ok()) return found.status();
  const Format format = FormatFor(settings, *grid);
  std::string text =
      format == Format::kSvg
          ? DrawSvg(*grid, found->words)
          : WordLines(*grid, found->words, true, format == Format::kJson);
  if (format == Format::kBoard)
    text = DrawText(*grid, found->words, MayUseBold()) + "\n" + text;
  const absl::Status status = Answer(text, found->stats, settings);
  if (!status.ok()) return status;
  const bool all = std::ranges::none_of(
      found->words,
      [](const words::FoundWord& word) { return word.path.empty(); });
  return all ? Exit::kAnswered : Exit::kNoAnswer;
}

absl::StatusOr<Exit> RunList(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<words::Board> grid =
      LoadBoard(settings, {.boggle = false});
  if (!grid.ok()) return grid.status();
  const auto loaded = LoadDictionary(settings, 1, &*grid);
  if (!loaded.ok()) return loaded.status();
  auto found = monitor.Watch("searching", [&](const Options& options) {
    return wordsearch::List(loaded->dictionary, *grid, settings.words.moves,
                            options);
  });
  if (!found.ok()) return found.status();
  found->stats.setup = loaded->time;
  return Answered(Answer(
      WordLines(*grid, found->words, false, settings.format == Format::kJson),
      found->stats, settings));
}

}  // namespace

Command WordSearchCommand() {
  return {
      .name = "wordsearch",
      .summary = "Words along paths in a grid of letters",
      .verbs = {
          WithWordFlags(
              {.name = "solve",
               .summary = "Give the cells of each word, or none",
               .operands = {{"GRID", "A file, - for standard input, or a grid"},
                            {.name = "WORD",
                             .help = "The words to look for",
                             .many = true}},
               .flags = {&kMovesFlag},
               .formats = {Format::kPlain, Format::kJson, Format::kBoard,
                           Format::kSvg},
               .examples = {{"wordsearch solve ABCE/SFCS/ADEE SEE",
                             "prints its cells"}},
               .run = RunSolve}),
          WithWordFlags(
              {.name = "list",
               .summary = "List the words of a word list that are in the grid",
               .operands =
                   {{"GRID",
                     "A file, - for standard input (the default), or a grid",
                     "-"}},
               .flags = {&kMovesFlag, &kDictFlag},
               .examples = {{"wordsearch list grid.txt --moves 8",
                             "all its words"}},
               .run = RunList})}};
}

}  // namespace bitsolve::cli

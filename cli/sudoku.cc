// The commands `bitsolve sudoku ...`.
#include "bitsolve/api/sudoku.h"

#include <limits>
#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "bitsolve/cli/command.h"
#include "bitsolve/cli/input.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/cli/values.h"
#include "bitsolve/core/sudoku/answer_writer.h"

namespace bitsolve::cli {
namespace {

using sudoku::Verb;
using Text = absl::string_view;

constexpr Flag kFirstFlag = {
    "--first", "", "Don't look for a second solution",
    [](Text /*name*/, Text /*text*/, Settings& settings) {
      settings.options.limit = 1;
      return absl::OkStatus();
    }};

constexpr Flag kSizeFlag = {
    "--size", "N", "4, 6, 9, 16 or 25 (default: the first puzzle's, or 9)",
    [](Text name, Text text, Settings& settings) {
      for (const int size : sudoku::kSizes) {
        if (int number = 0;
            (absl::SimpleAtoi(text, &number) && number == size) ||
            absl::EqualsIgnoreCase(text, absl::StrCat(size, "x", size))) {
          settings.notation.size = size;
          return absl::OkStatus();
        }
      }
      return MustBe(name, "4, 6, 9, 16 or 25", text);
    }};

constexpr Flag kSymbolsFlag = {
    "--symbols", "S", "Above 9x9: 1-9A-G, 0-9A-F, A-P or numbers",
    [](Text name, Text text, Settings& settings) {
      settings.notation.symbols = sudoku::SymbolsNamed(text);
      if (settings.notation.symbols.has_value()) return absl::OkStatus();
      return MustBe(name, "1-9A-G, 0-9A-F, A-P, 1-9A-P, 0-9A-O, A-Y or numbers",
                    text);
    }};

constexpr Flag kSymmetryFlag = {
    "--symmetry", "S", "none (the default), rot180, rot90, mirror or diagonal",
    [](Text name, Text text, Settings& settings) {
      for (const sudoku::Symmetry symmetry : sudoku::kAllSymmetries) {
        settings.symmetry = symmetry;
        if (absl::EqualsIgnoreCase(text, Name(symmetry)))
          return absl::OkStatus();
      }
      return MustBe(name, "none, rot180, rot90, mirror or diagonal", text);
    }};

absl::Status CheckSymbols(const sudoku::NotationHints& hints,
                          int default_size) {
  if (!hints.symbols.has_value() || hints.size.value_or(default_size) > 9)
    return absl::OkStatus();
  return absl::InvalidArgumentError("--symbols is for sizes above 9");
}

template <Verb kVerb>
absl::StatusOr<Exit> RunVerb(const Settings& settings, Monitor& monitor) {
  if (const absl::Status status = CheckSymbols(settings.notation, 16);
      !status.ok())
    return status;
  const absl::StatusOr<Input> input = OpenInput(settings.operands[0]);
  if (!input.ok()) return input.status();
  Sink sink = SinkFor(settings, input->name, monitor);
  sink.draw_if_alone =
      sink.draw_if_alone && kVerb != Verb::kCount && kVerb != Verb::kList;
  return ConcludeStream(monitor.Watch(input->name,
                                      [&](const Options& options) {
                                        return sudoku::AnswerText(
                                            kVerb, input->source,
                                            settings.notation, sink, options);
                                      }),
                        *input, settings);
}

absl::StatusOr<Exit> RunCheck(const Settings& settings, Monitor& monitor) {
  if (const absl::Status status = CheckSymbols(settings.notation, 16);
      !status.ok())
    return status;
  if (settings.operands[0] == "-" && settings.operands[1] == "-") {
    return absl::InvalidArgumentError(
        "only one of the two can be standard input");
  }
  const absl::StatusOr<Input> puzzles = OpenInput(settings.operands[0]);
  if (!puzzles.ok()) return puzzles.status();
  const absl::StatusOr<Input> answers = OpenInput(settings.operands[1]);
  if (!answers.ok()) return answers.status();
  const Sink sink = SinkFor(settings, puzzles->name, monitor);
  return ConcludeStream(monitor.Watch(puzzles->name,
                                      [&](const Options& options) {
                                        return sudoku::CheckText(
                                            puzzles->source, answers->source,
                                            settings.notation, sink, options);
                                      }),
                        *puzzles, settings);
}

absl::StatusOr<Exit> RunGenerate(const Settings& settings, Monitor& monitor) {
  const auto count = ParseNumber("K", settings.operands[0], 0,
                                 std::numeric_limits<uint64_t>::max());
  if (!count.ok()) return count.status();
  absl::Status status = CheckSymbols(settings.notation, 9);
  if (!status.ok()) return status;
  if (settings.format == Format::kSvg && *count != 1) {
    return absl::InvalidArgumentError(
        "svg is a picture of one puzzle, so K must be 1");
  }
  const Sink sink = SinkFor(settings, "", monitor);
  const sudoku::AnswerWriter writer = {
      sink.draw_if_alone && *count == 1 ? Format::kBoard : sink.format,
      settings.notation.symbols.value_or(sudoku::Symbols::kFromOne), sink.bold};
  std::string out;
  const auto write = [&](const sudoku::Grid& puzzle) {
    out.clear();
    writer.Made(puzzle, out);
    status = sink.write(out);
    return status.ok();
  };
  const auto stats = monitor.Watch("generating", [&](const Options& options) {
    return sudoku::Generate(
        {*count, settings.notation.size.value_or(9), settings.symmetry}, write,
        options);
  });
  status.Update(stats.status());
  if (!status.ok()) return status;
  WriteStats(*stats, settings);
  return Exit::kAnswered;
}

// A command with the options that all of them take, after its own.
Command WithCommonFlags(Command command) {
  command.flags.insert(command.flags.end(),
                       {&kSizeFlag, &kSymbolsFlag, &kThreadsFlag, &kEngineFlag,
                        &kIsaFlag, &kTimeoutFlag, &kStatsFlag, &kProgressFlag});
  command.engines = sudoku::Engines();
  return command;
}

}  // namespace

Command SudokuCommand() {
  const Operand input = {
      "INPUT", "A file, - for standard input (the default), or a puzzle", "-"};
  const std::vector all_formats = {Format::kPlain, Format::kJson,
                                   Format::kBoard, Format::kSvg};
  return {
      .name = "sudoku",
      .summary = "Sudoku, from 4x4 to 25x25",
      .verbs = {
          WithCommonFlags(
              {.name = "solve",
               .summary =
                   "Solve each puzzle, and say if it has several solutions",
               .operands = {input},
               .flags = {&kFirstFlag, &kTraceFlag},
               .formats = all_formats,
               .examples =
                   {{"sudoku solve puzzles.txt", "a line for each puzzle"},
                    {"sudoku solve 1.../..2./.3../...4", "a puzzle typed in"}},
               .run = RunVerb<Verb::kSolve>}),
          WithCommonFlags(
              {.name = "count",
               .summary = "Count each puzzle's solutions",
               .operands = {input},
               .flags = {&kLimitFlag, &kTraceFlag},
               .examples = {{"sudoku count ................", "prints 288"}},
               .run = RunVerb<Verb::kCount>}),
          WithCommonFlags(
              {.name = "list",
               .summary = "List each puzzle's solutions",
               .operands = {input},
               .flags = {&kLimitFlag, &kTraceFlag},
               .formats = {Format::kPlain, Format::kJson, Format::kBoard},
               .examples = {{"sudoku list puzzle.txt --limit 10",
                             "its first ten solutions"}},
               .run = RunVerb<Verb::kList>}),
          {.name = "check",
           .summary = "Check any solver's answers",
           .operands =
               {{"PUZZLES", "A file, - for standard input, or a puzzle"},
                {"SOLUTIONS", "The same, with an answer for each puzzle"}},
           .flags = {&kSizeFlag, &kSymbolsFlag, &kTimeoutFlag, &kStatsFlag,
                     &kProgressFlag},
           .examples = {{"sudoku check in.txt out.txt",
                         "ok, or the first fault"}},
           .run = RunCheck},
          WithCommonFlags(
              {.name = "generate",
               .summary = "Make minimal puzzles that have one solution",
               .operands = {{"K", "How many"}},
               .flags = {&kSymmetryFlag, &kSeedFlag},
               .formats = all_formats,
               .examples = {{"sudoku generate 1 --format svg",
                             "a puzzle to print"}},
               .run = RunGenerate}),
          WithCommonFlags({.name = "minimize",
                           .summary = "Remove givens until none can go",
                           .operands = {input},
                           .flags = {&kSeedFlag},
                           .formats = all_formats,
                           .examples = {{"sudoku minimize puzzles.txt",
                                         "a line for each puzzle"}},
                           .run = RunVerb<Verb::kMinimize>}),
      }};
}

}  // namespace bitsolve::cli

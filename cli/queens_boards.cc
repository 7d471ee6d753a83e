#include "bitsolve/cli/queens_boards.h"

#include <unistd.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bitsolve/api/queens_boards.h"
#include "bitsolve/cli/input.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/queens_counts.h"
#include "bitsolve/cli/queens_ledger.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/cli/values.h"

namespace bitsolve::cli {
namespace {

using queens::Board;

// Reads --board, and says so if its queens attack each other.
absl::StatusOr<Board> LoadBoard(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<Input> input = OpenInput(*settings.board);
  if (!input.ok()) return input.status();
  absl::StatusOr<Board> board =
      monitor.Watch("reading", [&](const Options& options) {
        return queens::ReadBoard(input->source, options.stop);
      });
  if (!board.ok()) return InputError(board.status(), *input);
  if (const auto attack = queens::FindAttack(*board)) {
    WriteMessage(absl::StrFormat(
        "%s: the queens in row %d, column %d and row %d, column %d attack each "
        "other",
        input->name, attack->earlier.row + 1, attack->earlier.column + 1,
        attack->later.row + 1, attack->later.column + 1));
  }
  return board;
}

absl::StatusOr<Exit> RunList(const Settings& settings, Monitor& monitor) {
  const absl::Status usage = CheckSizeOrBoard(settings);
  if (!usage.ok()) return usage;
  const auto load = [&]() -> absl::StatusOr<Board> {
    if (settings.board.has_value()) return LoadBoard(settings, monitor);
    const auto n =
        ParseNumber("N", settings.operands[0], 0, queens::kMaxListSize);
    if (!n.ok()) return n.status();
    return Board(*n);
  };
  const absl::StatusOr<Board> board = load();
  if (!board.ok()) return board.status();
  const auto listed = monitor.Watch("listing", [&](const Options& options) {
    return queens::ListText(
        *board, settings.unique ? queens::Which::kUnique : queens::Which::kAll,
        SinkFor(settings, "", monitor), options);
  });
  if (listed.ok()) WriteStats(listed->stats, settings);
  return Answered(listed.status());
}

// `given` is the board, unless that was empty.
std::string SolutionText(const queens::Solution& columns, const Board* given,
                         const Settings& settings) {
  constexpr size_t kLargestDrawn = 26;  // It fits 80 columns.
  const bool draw =
      isatty(STDOUT_FILENO) == 1 && columns.size() <= kLargestDrawn;
  const Format format =
      settings.format.value_or(draw ? Format::kBoard : Format::kPlain);
  if (format == Format::kPlain || format == Format::kJson)
    return queens::SolutionLine(columns, format);
  const Board board = given != nullptr ? *given : Board(columns.size());
  return format == Format::kSvg
             ? queens::DrawSvg(board, columns)
             : queens::DrawText(board, columns, MayUseBold());
}

absl::StatusOr<Exit> AnswerSolved(const absl::StatusOr<queens::Solved>& solved,
                                  const Board* given,
                                  const Settings& settings) {
  if (!solved.ok()) return solved.status();
  if (solved->solution.has_value())
    return Answered(Answer(SolutionText(*solved->solution, given, settings),
                           solved->stats, settings));
  return AnswerNone(solved->stats, settings);
}

absl::StatusOr<Exit> RunSolve(const Settings& settings, Monitor& monitor) {
  const absl::Status usage = CheckSizeOrBoard(settings);
  if (!usage.ok()) return usage;
  const auto solve = [&](const auto& puzzle) {
    return monitor.Watch("solving", [&](const Options& options) {
      return queens::Solve(puzzle, options);
    });
  };
  if (settings.board.has_value()) {
    const absl::StatusOr<Board> board = LoadBoard(settings, monitor);
    if (!board.ok()) return board.status();
    return AnswerSolved(solve(*board), &*board, settings);
  }
  const bool drawn =
      settings.format == Format::kBoard || settings.format == Format::kSvg;
  const auto n =
      ParseNumber(drawn ? "N of a drawn board" : "N", settings.operands[0], 0,
                  drawn ? queens::kMaxBoardSize : queens::kMaxSolveSize);
  if (!n.ok()) return n.status();
  return AnswerSolved(solve(*n), nullptr, settings);
}

absl::StatusOr<Exit> RunCheck(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<Input> input = OpenInput(settings.operands[0]);
  if (!input.ok()) return input.status();
  const auto result = monitor.Watch("checking", [&](const Options& options) {
    return queens::CheckText(input->source,
                             SinkFor(settings, input->name, monitor), options);
  });
  return ConcludeStream(result, *input, settings);
}

}  // namespace

const Flag kBoardFlag = {
    "--board", "FILE",
    "In place of N: a board of . free, # blocked, Q or X placed",
    [](absl::string_view, absl::string_view text, Settings& settings) {
      settings.board = std::string(text);
      return absl::OkStatus();
    }};

absl::Status CheckSizeOrBoard(const Settings& settings) {
  const bool has_size = settings.operands[0] != kNoSize;
  if (!settings.board.has_value())
    return has_size ? absl::OkStatus()
                    : absl::InvalidArgumentError(
                          "N is missing; give it, or --board FILE");
  if (has_size)
    return absl::InvalidArgumentError("give N or --board, not both");
  if (settings.unique)
    return absl::InvalidArgumentError(
        "--unique is for the empty board; give N");
  if (AsksForLedger(settings))
    return absl::InvalidArgumentError(
        "a given board cannot keep a ledger or use MPI");
  return absl::OkStatus();
}

absl::StatusOr<Exit> RunBoardCount(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<Board> board = LoadBoard(settings, monitor);
  if (!board.ok()) return board.status();
  const auto result = monitor.Watch("counting", [&](const Options& options) {
    return queens::CountSolutions(*board, options);
  });
  if (!result.ok()) return result.status();
  return Answered(Answer(CountLine(static_cast<int>(board->size()), *result,
                                   false, settings.format == Format::kJson),
                         result->stats, settings));
}

Command QueensCheckCommand() {
  return {
      .name = "check",
      .summary = "Verify placements, given as columns or drawn",
      .operands =
          {{"FILE",
            "A file, - for standard input (the default), or a placement", "-"}},
      .flags = {&kTimeoutFlag, &kStatsFlag, &kProgressFlag},
      .examples = {{"queens check '1 3 0 2'", "prints ok"}},
      .run = RunCheck};
}

Command QueensListCommand() {
  return {
      .name = "list",
      .summary = "List the solutions in lexicographic order",
      .operands = {{"N", "The board's size, from 0 to 64", kNoSize}},
      .flags = {&kBoardFlag, &kUniqueFlag, &kThreadsFlag, &kEngineFlag,
                &kIsaFlag, &kLimitFlag, &kTimeoutFlag, &kStatsFlag,
                &kProgressFlag, &kTraceFlag},
      .formats = {Format::kPlain, Format::kJson, Format::kBoard},
      .engines = queens::ListEngines(),
      .examples = {{"queens list 4", "the column of each row's queen"},
                   {"queens list 8 --unique --format board", "twelve boards"}},
      .run = RunList};
}

Command QueensSolveCommand() {
  return {
      .name = "solve",
      .summary = "Give one solution, or none",
      .operands = {{"N", "The board's size, from 0 to 100000000", kNoSize}},
      .flags = {&kBoardFlag, &kSeedFlag, &kEngineFlag, &kIsaFlag, &kTimeoutFlag,
                &kStatsFlag, &kProgressFlag},
      .formats = {Format::kPlain, Format::kJson, Format::kBoard, Format::kSvg},
      .engines = queens::SolveEngines(),
      .examples = {{"queens solve 1000000 --seed 1", "a random solution"},
                   {"queens solve --board .Q../..../..../....",
                    "completes the board"}},
      .run = RunSolve};
}

}  // namespace bitsolve::cli

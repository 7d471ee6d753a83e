// The commands `bitsolve maze ...`.
#include "bitsolve/api/maze.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bitsolve/cli/classics.h"
#include "bitsolve/cli/values.h"

namespace bitsolve::cli {
namespace {

constexpr Flag kMazeMovesFlag = {
    "--moves", "M", "dr, down and right (the default), or 4",
    [](absl::string_view name, absl::string_view text, Settings& settings) {
      settings.classics.four_moves = text == "4";
      return text == "4" || absl::EqualsIgnoreCase(text, "dr")
                 ? absl::OkStatus()
                 : MustBe(name, "dr or 4", text);
    }};

maze::Moves MovesOf(const Settings& settings) {
  return settings.classics.four_moves ? maze::Moves::kFour
                                      : maze::Moves::kDownRight;
}

absl::StatusOr<maze::Maze> LoadMaze(const Settings& settings,
                                    Monitor& monitor) {
  return Load(OpenInput(settings.operands[0]), monitor,
              [](const Input& input, const Stop* stop) {
                return maze::Read(input.source, stop);
              });
}

absl::StatusOr<Exit> SolveMaze(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<maze::Maze> grid = LoadMaze(settings, monitor);
  if (!grid.ok()) return grid.status();
  const auto format = FormatForGrid(settings, grid->rows, grid->columns);
  if (!format.ok()) return format.status();
  const auto solved = monitor.Watch("solving", [&](const Options& options) {
    return maze::Solve(*grid, MovesOf(settings), options);
  });
  if (!solved.ok()) return solved.status();
  if (!solved->path.has_value()) return AnswerNone(solved->stats, settings);
  std::string text = *solved->path + "\n";
  if (*format == Format::kJson) {
    text = absl::StrCat(R"({"path":")", *solved->path, "\"}\n");
  } else if (*format != Format::kPlain) {
    text = Drawn({grid->rows, grid->columns,
                  [&](Place at) { return grid->at(at.row, at.column) != 0; },
                  nullptr, maze::PlacesOf(*solved->path)},
                 *format, text);
  }
  return Answered(Answer(text, solved->stats, settings));
}

absl::StatusOr<Exit> CountMaze(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<maze::Maze> grid = LoadMaze(settings, monitor);
  if (!grid.ok()) return grid.status();
  return AnswerCount(settings, monitor, [&](const Options& options) {
    return maze::CountSolutions(*grid, MovesOf(settings), options);
  });
}

absl::StatusOr<Exit> ListMaze(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<maze::Maze> grid = LoadMaze(settings, monitor);
  if (!grid.ok()) return grid.status();
  return AnswerList(
      settings, monitor, [&](const Sink& sink, const Options& options) {
        return maze::ListText(*grid, MovesOf(settings), sink, options);
      });
}

}  // namespace

Command MazeCommand() {
  const Operand grid = {
      "GRID",
      "1 open, 0 a wall: a file, - for standard input (the default), or a grid",
      "-"};
  return {
      .name = "maze",
      .summary = "Paths from the top left to the bottom right of a grid",
      .verbs = {
          WithSearchFlags(
              {.name = "solve",
               .summary = "Give a shortest path, or none",
               .operands = {grid},
               .flags = {&kMazeMovesFlag},
               .formats = {Format::kPlain, Format::kJson, Format::kBoard,
                           Format::kSvg},
               .engines = maze::SolveEngines(),
               .examples = {{"maze solve 110/011/001", "prints RDRD"}},
               .run = SolveMaze}),
          WithSearchFlags(
              {.name = "count",
               .summary = "Count the paths that visit no cell twice",
               .operands = {grid},
               .flags = {&kMazeMovesFlag, &kLimitFlag},
               .engines = maze::CountEngines(),
               .examples = {{"maze count 111/111/111 --moves 4", "prints 12"}},
               .run = CountMaze}),
          WithSearchFlags({.name = "list",
                           .summary = "List the paths in lexicographic order",
                           .operands = {grid},
                           .flags = {&kMazeMovesFlag, &kLimitFlag},
                           .engines = maze::ListEngines(),
                           .examples = {{"maze list 11/11", "DR and RD"}},
                           .run = ListMaze})}};
}

}  // namespace bitsolve::cli

#include "bitsolve/api/maze.h"

#include <algorithm>
#include <array>

#include "bitsolve/api/internal/line_calls.h"
#include "bitsolve/api/internal/tree_calls.h"
#include "bitsolve/bitboard/maze/frontier.h"
#include "bitsolve/bitboard/maze/route.h"
#include "bitsolve/bitboard/maze/rows.h"
#include "bitsolve/core/grid/reader.h"
#include "bitsolve/core/maze/textbook.h"

namespace bitsolve::maze {
namespace {

using internal::EngineCall;
using internal::kNaiveEngine;

constexpr auto kSearch = internal::OnTheTemplate(
    {"search", "the search template, never into a dead end"});
constexpr auto kRowsToSolve = internal::Serial(
    {"rows", "bitboard rows, then breadth first if a path must turn back"});
constexpr auto kRowsToCount = internal::Serial(
    {"rows", "sums by rows; with 4 moves, a frontier of path ends"});
constexpr std::array kSolveEngines = {kNaiveEngine, kRowsToSolve};
constexpr std::array kCountEngines = {kNaiveEngine, kSearch, kRowsToCount};
constexpr std::array kListEngines = {kNaiveEngine, kSearch};

absl::Status Check(const Maze& maze, Moves moves, const EngineCall& call) {
  if (!maze.Valid(kMaxCells)) return internal::BadGrid(kMaxCells);
  if (!call.Uses(kNaiveEngine)) return absl::OkStatus();
  if (moves == Moves::kDownRight)
    return call.CheckDepth(maze.rows + maze.columns, "rows and columns");
  const auto walls = static_cast<size_t>(std::ranges::count(maze.cells, 0));
  return call.CheckDepth(maze.cells.size() - walls, "open cells");
}

absl::Status Enumerate(const Maze& maze, Moves moves, EngineCall& call,
                       LineOutput& out) {
  absl::Status status = Check(maze, moves, call);
  if (!status.ok()) return status;
  if (call.Uses(kNaiveEngine)) {
    SearchNaive(maze, moves, call.meter(),
                [&](absl::string_view path) { return out.Add(path); });
    return status;
  }
  Passages passages = UsefulPassages(maze, moves, call.meter());
  if (passages.open[passages.start] == 0 || call.meter().gave_up())
    return status;
  return internal::ListLines(Route(std::move(passages), moves), call, out);
}

internal::Computed Compute(const Maze& maze, Moves moves, EngineCall& call) {
  const absl::Status status = Check(maze, moves, call);
  if (!status.ok()) return status;
  if (!call.Uses(kRowsToCount)) return std::nullopt;
  Meter& meter = call.meter();
  std::optional<BigInt> count;
  if (moves == Moves::kDownRight) {
    count = CountByRows(maze, call.memory(), meter);
  } else if (const Passages passages = UsefulPassages(maze, moves, meter);
             passages.open[passages.start] == 0) {
    count = 0;
  } else if (!meter.gave_up()) {
    count = CountByFrontier(passages, call.memory(), meter);
  }
  if (count.has_value()) return count->get_str();
  // Few paths are soon walked, and a real maze has few however wide it is.
  return internal::CountIfFew(
      call, "the table of this maze's paths",
      [&](LineOutput& out) { return Enumerate(maze, moves, call, out); });
}

}  // namespace

std::vector<EngineInfo> SolveEngines() {
  return internal::InfoOf(kSolveEngines);
}

std::vector<EngineInfo> CountEngines() {
  return internal::InfoOf(kCountEngines);
}

std::vector<EngineInfo> ListEngines() { return internal::InfoOf(kListEngines); }

absl::StatusOr<Maze> Read(Source source, const Stop* stop) {
  return internal::CatchingLimits([&] {
    return ReadGrid<uint8_t>(std::move(source),
                             {1, kMaxCells, "1 (open) or 0 (a wall)"}, stop);
  });
}

absl::StatusOr<Solved> Solve(const Maze& maze, Moves moves,
                             const Options& options) {
  Solved solved;
  std::optional<std::string>& best = solved.path;
  const auto work = [&](EngineCall& call) {
    absl::Status status = Check(maze, moves, call);
    if (!status.ok()) return status;
    if (call.Uses(kNaiveEngine)) {
      SearchNaive(maze, moves, call.meter(), [&](absl::string_view path) {
        if (!best.has_value() || path.size() < best->size())
          best = std::string(path);
        return best->size() > maze.rows + maze.columns - 2;
      });
    } else {
      best = Reach(maze).FirstPath();
      if (!best.has_value() && moves == Moves::kFour)
        best = ShortestPath(maze, call.meter());
    }
    return call.Outcome();
  };
  return internal::WithStats(
      internal::RunEngine(options, EngineCall::kNeither, kSolveEngines,
                          kRowsToSolve, work),
      solved);
}

absl::StatusOr<BigCountResult> CountSolutions(const Maze& maze, Moves moves,
                                              const Options& options) {
  constexpr uint64_t kFewPaths = 1'000'000;
  const bool few = moves == Moves::kFour &&
                   options.limit.value_or(~uint64_t{0}) <= kFewPaths;
  return internal::CountWith(
      options, kCountEngines, few ? kSearch : kRowsToCount,
      [&](EngineCall& call) { return Compute(maze, moves, call); },
      [&](EngineCall& call, LineOutput& out) {
        return Enumerate(maze, moves, call, out);
      });
}

absl::StatusOr<CountResult> List(const Maze& maze, Moves moves,
                                 const EachLine& each, const Options& options) {
  return ListText(maze, moves, internal::LineByLine(each), options);
}

absl::StatusOr<CountResult> ListText(const Maze& maze, Moves moves,
                                     const Sink& sink, const Options& options) {
  return internal::ListWith(options, kListEngines, kSearch, sink,
                            internal::AsJsonString("path"),
                            [&](EngineCall& call, LineOutput& out) {
                              return Enumerate(maze, moves, call, out);
                            });
}

}  // namespace bitsolve::maze

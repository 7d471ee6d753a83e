// Times lists, single solutions and given boards, and checks every answer.
#include "bitsolve/api/queens_boards.h"

#include <benchmark/benchmark.h>

#include <string>

#include "bitsolve/core/queens/published.h"

namespace bitsolve::queens {
namespace {

size_t SizeOf(const benchmark::State& state) {
  return static_cast<size_t>(state.range(0));
}

void TimeList(benchmark::State& state, const char* engine) {
  const Board board(SizeOf(state));
  const Sink nowhere = {[](absl::string_view) { return absl::OkStatus(); }};
  while (state.KeepRunning()) {
    const auto listed =
        ListText(board, Which::kAll, nowhere, {.engine = engine, .threads = 1});
    if (!listed.ok() || listed->count != kPublishedTotals.at(board.size()))
      return state.SkipWithError("the list is wrong");
  }
}

// The check is part of the time.
void TimeSolve(benchmark::State& state, const char* engine) {
  while (state.KeepRunning()) {
    const auto solved = Solve(SizeOf(state), {.engine = engine});
    if (!solved.ok() || !solved->solution.has_value() ||
        FindAttack(*solved->solution).has_value())
      return state.SkipWithError("the solution is wrong");
  }
}

// With a queen on each square of the middle row in turn.
void TimeBoardCount(benchmark::State& state, const char* engine) {
  const size_t n = SizeOf(state);
  while (state.KeepRunning()) {
    Count total = 0;
    for (size_t column = 0; column < n; ++column) {
      Board board(n);
      board.at(n / 2, column) = Cell::kQueen;
      total +=
          CountSolutions(board, {.engine = engine, .threads = 1}).value().count;
    }
    if (total != kPublishedTotals.at(n))
      return state.SkipWithError("the counts are wrong");
  }
}

bool RegisterAll() {
  const auto add = [](const std::string& job, auto time, const char* engine,
                      int n) {
    benchmark::RegisterBenchmark(("queens_" + job + "/" + engine).c_str(), time,
                                 engine)
        ->ArgName("n")
        ->Arg(n)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  };
  for (const char* engine : {"naive", "bitmask", "frontier"})
    add("list", TimeList, engine, 12);
  add("list", TimeList, "frontier", 16);
  for (const char* engine : {"formula", "local"})
    add("solve", TimeSolve, engine, 1'000'000);
  add("solve", TimeSolve, "lines", 1000);
  for (const char* engine :
       {"naive", "bitmask", "mrv", "frontier", "split", "auto"})
    add("board_count", TimeBoardCount, engine, 12);
  return true;
}

[[maybe_unused]] const bool kRegistered = RegisterAll();

}  // namespace
}  // namespace bitsolve::queens

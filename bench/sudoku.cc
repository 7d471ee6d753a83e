// Times the Sudoku engines through the library, on puzzles made from a seed,
// and checks every answer.
#include "bitsolve/api/sudoku.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/info.h"

namespace bitsolve::sudoku {
namespace {

std::vector<Puzzle> MinimalPuzzles(int64_t count) {
  std::vector<Puzzle> puzzles;
  const auto keep = [&](const Grid& puzzle) {
    puzzles.push_back({puzzle});
    return true;
  };
  Generate({static_cast<uint64_t>(count)}, keep, {.seed = 1}).IgnoreError();
  return puzzles;
}

void TimeSolve(benchmark::State& state, const Options& options) {
  const std::vector<Puzzle> puzzles = MinimalPuzzles(state.range(0));
  std::vector<Answer> answers(puzzles.size());
  absl::StatusOr<Stats> stats;
  while (state.KeepRunning()) stats = SolveAll(puzzles, answers, options);
  const auto right = [](const Puzzle& puzzle, const Answer& answer) {
    return answer.solutions == 1 &&
           !FindFault(puzzle, answer.first).has_value();
  };
  if (!stats.ok() || puzzles.empty() ||
      !std::ranges::equal(puzzles, answers, right)) {
    return state.SkipWithError("an answer is wrong");
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
  state.counters["nodes"] = static_cast<double>(stats->nodes);
}

void TimeGenerate(benchmark::State& state, const Options& options) {
  std::vector<Puzzle> puzzles;
  const auto keep = [&](const Grid& puzzle) {
    puzzles.push_back({puzzle});
    return true;
  };
  while (state.KeepRunning()) {
    puzzles.clear();
    Generate({static_cast<uint64_t>(state.range(0))}, keep, options)
        .IgnoreError();
  }
  std::vector<Answer> answers(puzzles.size());
  if (!SolveAll(puzzles, answers, {.engine = "mrv"}).ok() ||
      std::ranges::count(answers, 1U, &Answer::solutions) != state.range(0)) {
    return state.SkipWithError("a puzzle is not proper");
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

void Register(const std::string& name,
              void (*time)(benchmark::State&, const Options&),
              const Options& options, int many) {
  benchmark::RegisterBenchmark(("sudoku/" + name).c_str(), time, options)
      ->ArgName("n")
      ->Arg(12)
      ->Arg(many)
      ->UseRealTime()
      ->Unit(benchmark::kMicrosecond);
}

bool RegisterAll() {
  for (const char* engine : {"naive", "bitset", "mrv"}) {
    Register(absl::StrCat("solve/", engine), TimeSolve,
             {.engine = engine, .threads = 1}, 200);
  }
  for (const Isa isa : GetInfo().isas) {
    Register(absl::StrCat("solve/lanes/", Name(isa)), TimeSolve,
             {.threads = 1, .isa = isa}, 20000);
    Register(absl::StrCat("generate/", Name(isa)), TimeGenerate,
             {.threads = 1, .isa = isa, .seed = 1}, 5000);
  }
  Register("solve/lanes/all_threads", TimeSolve, {}, 20000);
  return true;
}

[[maybe_unused]] const bool kRegistered = RegisterAll();

}  // namespace
}  // namespace bitsolve::sudoku

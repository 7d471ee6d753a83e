// The workloads of Sudoku.
#include "bitsolve/api/sudoku.h"

#include <algorithm>
#include <numeric>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/workload.h"
#include "bitsolve/core/random.h"
#include "bitsolve/core/sudoku/shuffle.h"

namespace bitsolve::bench {
namespace {

using sudoku::Puzzle;
using Sudoku = sudoku::Grid;

std::vector<Puzzle> PuzzlesIn(Text text) {
  std::vector<Puzzle> puzzles;
  for (const Text line : LinesOf(text)) {
    if (line[0] != '#') puzzles.push_back(sudoku::ParsePuzzle(line).value());
  }
  return puzzles;
}

absl::StatusOr<Stats> Generate(uint64_t count, int size, Options options,
                               std::string& text) {
  options.seed = 1;
  return sudoku::Generate(
      {count, size},
      [&](const Sudoku& puzzle) {
        text.append(ToString(puzzle)).push_back('\n');
        return true;
      },
      options);
}

// Up to 10,000 different ones, and then disguises of them.
Files Minimal(uint64_t count) {
  constexpr uint64_t kDifferent = 10'000;
  Files files;
  Generate(std::min(count, kDifferent), 9, {}, files.input).IgnoreError();
  const std::vector<Puzzle> puzzles = PuzzlesIn(files.input);
  Random random(1, count);
  for (uint64_t i = kDifferent; i < count; ++i)
    files.input
        .append(ToString(Shuffled(puzzles[i % kDifferent].givens, random)))
        .push_back('\n');
  return files;
}

// Full grids with all but `givens` cells blanked, so they may have many
// solutions.
Files Blanked(uint64_t count, int size, size_t givens) {
  const Sudoku full =
      sudoku::Solve({Sudoku(size)}, {.engine = "mrv"}).value().first;
  Random random(2, givens);
  std::vector<size_t> cells(full.cells().size());
  std::iota(cells.begin(), cells.end(), 0);
  Files files;
  for (uint64_t i = 0; i < count; ++i) {
    Sudoku grid = Shuffled(full, random);
    random.Shuffle(std::span(cells));
    for (const size_t cell : std::span(cells).subspan(givens)) grid[cell] = 0;
    files.input.append(ToString(grid)).push_back('\n');
  }
  return files;
}

bool AllSolved(const Files& files, Text answer) {
  std::string verdicts;
  const auto checked = sudoku::CheckText(
      SourceOf(files.input), SourceOf(answer), {}, SinkInto(verdicts));
  return checked.ok() && checked->records > 0 &&
         checked->invalid + checked->failed == 0;
}

// Whether each is proper, by an engine that did not make it.
bool AllProper(const Files&, Text answer) {
  const std::vector<Puzzle> puzzles = PuzzlesIn(answer);
  std::vector<sudoku::Answer> answers(puzzles.size());
  return !puzzles.empty() &&
         SolveAll(puzzles, answers, {.engine = "mrv"}).ok() &&
         std::ranges::count(answers, 1U, &sudoku::Answer::solutions) ==
             std::ssize(answers);
}

// With `first`, it does not look for a second solution.
Workload Solving(const std::string& name, const std::string& what, Size size,
                 bool first, std::function<Files()> make) {
  return {.name = absl::StrCat(first ? "sudoku-first-" : "sudoku-solve-", name),
          .title = absl::StrCat("Solve ", what,
                                first ? "" : ", and look for second solutions"),
          .size = size,
          .command = first ? "sudoku solve {} --first" : "sudoku solve {}",
          .make = std::move(make),
          .prepare = [first](const Files& files) -> Call {
            const std::vector<Puzzle> puzzles = PuzzlesIn(files.input);
            const auto answers =
                std::make_shared<std::vector<sudoku::Answer>>(puzzles.size());
            const auto text = [answers] {
              std::string lines;
              for (sudoku::Answer& answer : *answers) {
                absl::StrAppend(
                    &lines,
                    answer.solutions > 0 ? ToString(answer.first) : "none",
                    answer.solutions > 1 ? " multiple\n" : "\n");
                answer.solutions = 0;  // None is left over for the next run.
              }
              return lines;
            };
            return [=](Options options, const Sink&) -> absl::StatusOr<Result> {
              if (first) options.limit = 1;
              const absl::StatusOr<Stats> stats =
                  SolveAll(puzzles, *answers, options);
              if (!stats.ok()) return stats.status();
              return Result{*stats, text};
            };
          },
          .check = AllSolved,
          .threads = size == Size::kTenfold};
}

Workload SolvingMinimal(uint64_t count, Size size, bool first = false) {
  return Solving(
      absl::StrCat(count),
      absl::StrCat(count, " random minimal puzzle", count > 1 ? "s" : ""), size,
      first, [count] { return Minimal(count); });
}

// A verb on text, as the command line has it.
Workload Answering(sudoku::Verb verb, Workload workload) {
  workload.prepare = [verb](const Files& files) -> Call {
    return [&files, verb](const Options& options, const Sink& sink) {
      return Written(
          sudoku::AnswerText(verb, SourceOf(files.input), {}, sink, options));
    };
  };
  return workload;
}

Workload Counting(uint64_t count, Size size) {
  return Answering(sudoku::Verb::kCount,
                   {.name = absl::StrCat("sudoku-count-", count),
                    .title = absl::StrCat("Count the solutions of ", count,
                                          " with 26 givens, from text"),
                    .size = size,
                    .command = "sudoku count {}",
                    .make = [count] { return Blanked(count, 9, 26); },
                    .reference = "mrv",
                    .threads = size == Size::kTenfold});
}

Workload Listing(uint64_t count, Size size) {
  return Answering(
      sudoku::Verb::kList,
      {.name = absl::StrCat("sudoku-list-", count),
       .title = absl::StrCat("List the solutions of ", count,
                             " with 26 givens, from text"),
       .size = size,
       .command = "sudoku list {}",
       .make = [count] { return Blanked(count, 9, 26); },
       // The engines' orders differ.
       .check =
           [](const Files& files, Text answer) {
             std::string expected;
             sudoku::AnswerText(sudoku::Verb::kList, SourceOf(files.input), {},
                                SinkInto(expected), {.engine = "mrv"})
                 .IgnoreError();
             std::array lists = {LinesOf(answer), LinesOf(expected)};
             for (std::vector<Text>& list : lists) std::ranges::sort(list);
             return !answer.empty() && lists[0] == lists[1];
           },
       .threads = size == Size::kTenfold});
}

Workload Minimizing(uint64_t count, Size size) {
  return Answering(
      sudoku::Verb::kMinimize,
      {.name = absl::StrCat("sudoku-minimize-", count),
       .title = absl::StrCat("Minimize ", count, " full, from text"),
       .size = size,
       .command = "sudoku minimize {}",
       .make = [count] { return Blanked(count, 9, 81); },
       .reference = "mrv"});
}

Workload Generating(uint64_t count, Size size) {
  return {
      .name = absl::StrCat("sudoku-generate-", count),
      .title = absl::StrCat("Generate ", count, " minimal"),
      .size = size,
      .command = absl::StrCat("sudoku generate ", count, " --seed 1"),
      .prepare = [count](const Files&) -> Call {
        return [count](const Options& options,
                       const Sink& sink) -> absl::StatusOr<Result> {
          std::string text;
          const absl::StatusOr<Stats> stats = Generate(count, 9, options, text);
          if (!stats.ok()) return stats.status();
          sink.write(text).IgnoreError();
          return Result{*stats};
        };
      },
      .check =
          [count](const Files& files, Text answer) {
            return LinesOf(answer).size() == count && AllProper(files, answer);
          },
      .threads = size == Size::kTenfold};
}

Workload Checking(uint64_t count, Size size) {
  return {
      .name = absl::StrCat("sudoku-check-", count),
      .title = absl::StrCat("Check the solutions of ", count, ", from text"),
      .size = size,
      .command = "sudoku check {} {2}",
      .make =
          [count] {
            Files files = Minimal(count);
            sudoku::AnswerText(sudoku::Verb::kSolve, SourceOf(files.input), {},
                               SinkInto(files.second))
                .IgnoreError();
            return files;
          },
      .prepare = [](const Files& files) -> Call {
        return [&files](const Options&, const Sink& sink) {
          return Written(sudoku::CheckText(SourceOf(files.input),
                                           SourceOf(files.second), {}, sink));
        };
      },
      .check =
          [count](const Files&, Text answer) {
            return LinesOf(answer) == std::vector<Text>(count, "ok");
          },
      .takes_threads = false};
}

}  // namespace

void AddSudoku(const std::string& data, Workloads& all) {
  all.push_back(SolvingMinimal(1, Size::kSmall));
  Workload& ladder = all.emplace_back(SolvingMinimal(50, Size::kUsual));
  ladder.ladder = {"naive", "bitset", "mrv", "sat", "lanes"};
  ladder.vectors = ladder.signature = true;
  all.emplace_back(SolvingMinimal(20'000, Size::kUsual)).vectors = true;
  all.push_back(SolvingMinimal(200'000, Size::kTenfold));
  all.push_back(SolvingMinimal(2000, Size::kUsual, true));
  for (const auto& [count, size] :
       {std::pair{200U, Size::kUsual}, {2000U, Size::kTenfold}}) {
    all.push_back(Solving(absl::StrCat("16x16-", count),
                          absl::StrCat(count, " of 16x16 with 45% givens"),
                          size, true,
                          [count = count] { return Blanked(count, 16, 115); }));
  }
  for (const auto& [add, usual] : {std::pair{&Counting, 200U},
                                   {&Listing, 10U},
                                   {&Minimizing, 2000U},
                                   {&Generating, 2000U},
                                   {&Checking, 20'000U}}) {
    all.insert(all.end(), {add(1, Size::kSmall), add(usual, Size::kUsual),
                           add(uint64_t{10} * usual, Size::kTenfold)});
  }
  if (data.empty()) return;
  for (const std::string set :
       {"easy_synthetic", "17clue", "serg_multi", "top1465",
        "hardest_1905_11plus", "hardest_1106"}) {
    all.push_back(Solving(set, "the set " + set, Size::kTenfold, false, [=] {
      return Files{ReadFile(absl::StrCat(data, "/sudoku/sets/", set, ".txt"))};
    }));
  }
}

}  // namespace bitsolve::bench

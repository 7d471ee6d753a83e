#include "bitsolve/api/sudoku.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "bitsolve/api/info.h"
#include "bitsolve/core/sudoku/shuffle.h"
#include "bitsolve/tests/support/sudoku.h"

namespace bitsolve::sudoku {
namespace {

using absl::StatusCode;

Puzzle Parsed(absl::string_view text) { return *ParsePuzzle(text); }

// The same with threads and a limit.
Options With(Options options, int threads,
             std::optional<uint64_t> limit = std::nullopt) {
  options.threads = threads;
  options.limit = limit;
  return options;
}

// The first cells of a solution.
Puzzle TopOfSolution(size_t cells) {
  Puzzle puzzle = Parsed(kSolution);
  std::ranges::fill(puzzle.givens.cells().subspan(cells), 0);
  return puzzle;
}

TEST(Sudoku, TheEmpty4x4HasItsKnownCount) {
  for (const char* engine : {"auto", "naive", "bitset", "mrv", "sat"}) {
    EXPECT_EQ(CountSolutions({Grid(4)}, {.engine = engine})->count, 288)
        << engine;
  }
}

TEST(Sudoku, TheCheckerNamesTheFirstFault) {
  const Puzzle puzzle = Parsed("1.../..../..../....");
  const auto fault = [&](absl::string_view grid) {
    return FindFault(puzzle, Parsed(grid).givens);
  };
  EXPECT_EQ(fault("1234/3412/2143/4321"), std::nullopt);
  EXPECT_EQ(fault("1234/3412/2143/432."), "row 4, column 4 is blank");
  EXPECT_EQ(fault("2134/3421/1243/4312"),
            "row 1, column 1 differs from the given");
  EXPECT_EQ(fault("1234/3412/2143/4322"),
            "row 4, column 3 and row 4, column 4 are the same in one row");
  EXPECT_EQ(fault("1234/3412/2143/4312"),
            "row 2, column 3 and row 4, column 3 are the same in one column");
  EXPECT_EQ(fault("1234/2341/3412/4123"),
            "row 1, column 2 and row 2, column 1 are the same in one box");
}

class SudokuSize : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Sizes, SudokuSize, testing::ValuesIn(kSizes),
                         testing::PrintToStringParamName());

TEST_P(SudokuSize, AllEnginesFindWhatTheNaiveOneDoes) {
  const int size = GetParam();
  const size_t percent = size <= 6 ? 30 : size == 9 ? 42 : size == 16 ? 60 : 72;
  Random random(1, 0);
  std::set<size_t> kinds;
  for (int i = 0; i < (size <= 9 ? 150 : 30); ++i) {
    Puzzle puzzle =
        RandomPuzzle(size, percent + (i % 3 == 0 ? 20 : 0), i % 3 == 1, random);
    if (i % 10 == 8) puzzle.givens[random.Below(4)] = 1;  // It may clash.
    if (i % 5 == 4) {
      puzzle.marks.assign(puzzle.givens.cells().size(),
                          puzzle.givens.shape().digits());
      for (int j = 0; j < 5; ++j)
        puzzle.marks[random.Below(puzzle.marks.size())] &=
            ~(1U << random.Below(4));
    }
    const std::vector<std::string> expected =
        AllSolutions(puzzle, {.engine = "naive"});
    ASSERT_TRUE(std::ranges::is_sorted(expected));
    ASSERT_EQ(AllSolutions(puzzle, {.engine = "bitset"}), expected);
    kinds.insert(std::min<size_t>(expected.size(), 2));
    for (const Options& engine : FastEngines(size)) {
      SCOPED_TRACE(engine.engine + " " + ToString(puzzle.givens));
      std::vector<std::string> listed = AllSolutions(puzzle, engine);
      const Answer answer = *Solve(puzzle, engine);
      ASSERT_EQ(answer.solutions, std::min<size_t>(expected.size(), 2));
      ASSERT_TRUE(listed.empty() || ToString(answer.first) == listed.front());
      ASSERT_EQ(CountSolutions(puzzle, engine)->count, expected.size());
      std::ranges::sort(listed);
      ASSERT_EQ(listed, expected);
    }
  }
  EXPECT_THAT(kinds, testing::ElementsAre(0, 1, 2));
}

TEST_P(SudokuSize, TheEmptyGridHasSeveralSolutions) {
  const Puzzle empty = {Grid(GetParam())};
  const Answer answer = *Solve(empty);
  EXPECT_EQ(answer.solutions, 2U);
  EXPECT_EQ(FindFault(empty, answer.first), std::nullopt);
}

TEST(Sudoku, ClauseLearningAgreesWithGuessing) {
  Random random(2, 0);
  int learned = 0;
  for (int i = 0; i < 12; ++i) {
    const Puzzle puzzle = RandomPuzzle(25, 51, i % 2 == 1, random);
    const auto guessed =
        CountSolutions(puzzle, {.engine = "mrv", .threads = 1, .limit = 3});
    const auto sat = CountSolutions(puzzle, {.engine = "sat", .limit = 3});
    EXPECT_EQ(sat->count, guessed->count);
    learned += sat->stats.nodes < guessed->stats.nodes ? 1 : 0;
    const Answer answer = *Solve(puzzle);
    if (answer.solutions == 0) continue;
    EXPECT_EQ(FindFault(puzzle, answer.first), std::nullopt);
    EXPECT_EQ(Solve(puzzle, {.limit = 1})->first, answer.first);
  }
  EXPECT_GT(learned, 0);
}

TEST(Sudoku, TheSolutionShownDependsOnThePuzzleAlone) {
  Random random(3, 0);
  std::vector<Puzzle> puzzles;
  std::vector<Grid> expected;
  for (size_t i = 0; i < 600; ++i) {
    puzzles.push_back(RandomPuzzle(9, i % 40, false, random));
    expected.push_back(
        Parsed(AllSolutions(puzzles.back(), {.limit = 1}).at(0)).givens);
  }
  for (const Isa isa : GetInfo().isas) {
    for (const uint64_t limit : {1U, 2U, 50U}) {
      // Short batches end with lanes that share their work.
      for (const size_t count : {1U, 5U, 40U, 600U}) {
        std::vector<Answer> answers(count);
        const size_t first = random.Below(puzzles.size() - count + 1);
        ASSERT_TRUE(SolveAll(std::span(puzzles).subspan(first, count), answers,
                             {.threads = 3, .isa = isa, .limit = limit})
                        .ok());
        for (size_t i = 0; i < count; ++i)
          ASSERT_EQ(answers[i].first, expected[first + i]);
      }
    }
    for (size_t i = 0; i < puzzles.size(); ++i)
      ASSERT_EQ(Solve(puzzles[i], {.isa = isa})->first, expected[i]);
  }
}

TEST(Sudoku, ALongSearchIsTheSameOnAnyThreadsAndAfterShuffling) {
  const Puzzle puzzle = TopOfSolution(37);
  const Count expected = CountSolutions(puzzle, {.engine = "bitset"})->count;
  ASSERT_GT(expected, 100000);
  Random random(4, 0);
  for (const Options& engine : FastEngines(9)) {
    EXPECT_EQ(CountSolutions(puzzle, With(engine, 1))->count, expected);
    const auto shuffled =
        CountSolutions({Shuffled(puzzle.givens, random)}, With(engine, 3));
    EXPECT_EQ(shuffled->count, expected);
    EXPECT_EQ(shuffled->stats.threads, 3);
    EXPECT_TRUE(CountSolutions(puzzle, With(engine, 3, 99999))->at_limit);
    const std::vector<std::string> listed =
        AllSolutions(puzzle, With(engine, 3, 60000));
    EXPECT_EQ(std::set(listed.begin(), listed.end()).size(), 60000U);
    const Options reference = {
        .engine = engine.engine, .threads = 1, .limit = 60000};
    EXPECT_TRUE(listed == AllSolutions(puzzle, reference));
    EXPECT_EQ(ToString(Solve(puzzle, With(engine, 3, 99999))->first),
              listed.front());
  }
}

// Three digits are confined to two cells of one box, and little else is given.
TEST(Sudoku, ASparseDeadEndIsSeenSoonInAnyDisguise) {
  const Grid dead_end = Parsed(
                            ".....5.8....6.1.43..........1.5........1.6...3...."
                            "...553.....61........4.........")
                            .givens;
  Random random(5, 0);
  for (int i = 0; i < 40; ++i) {
    const Puzzle puzzle = {Shuffled(dead_end, random)};
    for (const char* engine : {"lanes", "mrv"}) {
      const auto result = CountSolutions(puzzle, {.engine = engine});
      EXPECT_EQ(result->count, 0);
      EXPECT_LT(result->stats.nodes, 20000U);
    }
  }
}

// A change that moves a node count changes the search, and must say why.
TEST(Sudoku, NodeSignatures) {
  const auto nodes = [](Options options) {
    return CountSolutions(Parsed(kPuzzle), With(std::move(options), 1))
        ->stats.nodes;
  };
  EXPECT_EQ(nodes({.engine = "naive"}), 67572U);
  EXPECT_EQ(nodes({.engine = "bitset"}), 67572U);
  EXPECT_EQ(nodes({.engine = "mrv"}), 12U);
  for (const Isa isa : GetInfo().isas) EXPECT_EQ(nodes({.isa = isa}), 4U);
}

std::vector<Grid> Generated(const Order& order, const Options& options) {
  std::vector<Grid> puzzles;
  const auto keep = [&](const Grid& puzzle) {
    puzzles.push_back(puzzle);
    return true;
  };
  EXPECT_TRUE(Generate(order, keep, options).ok());
  EXPECT_EQ(puzzles.size(), order.count);
  return puzzles;
}

void ExpectMinimal(const Grid& puzzle, Symmetry symmetry) {
  const auto solutions = [](const Grid& grid) {
    return Solve({grid}, {.engine = grid.size() == 9  ? "mrv"
                                    : grid.size() < 9 ? "naive"
                                                      : "sat"})
        ->solutions;
  };
  ASSERT_EQ(solutions(puzzle), 1U);
  for (const auto& group : SymmetricGroups(puzzle.shape(), symmetry)) {
    Grid fewer = puzzle;
    for (const uint32_t cell : group) {
      ASSERT_EQ(puzzle[cell] == 0, puzzle[group[0]] == 0);
      fewer[cell] = 0;
    }
    ASSERT_TRUE(fewer == puzzle || solutions(fewer) == 2);
  }
}

TEST(SudokuGenerate, SymmetricGroupsAreWhatTheirNamesSay) {
  const auto group_of_second_cell = [](Symmetry symmetry) {
    return SymmetricGroups(Shape(4), symmetry)[1];
  };
  EXPECT_THAT(group_of_second_cell(Symmetry::kNone), testing::ElementsAre(1));
  EXPECT_THAT(group_of_second_cell(Symmetry::kRot180),
              testing::ElementsAre(1, 14));
  EXPECT_THAT(group_of_second_cell(Symmetry::kRot90),
              testing::ElementsAre(1, 7, 14, 8));
  EXPECT_THAT(group_of_second_cell(Symmetry::kMirror),
              testing::ElementsAre(1, 2));
  EXPECT_THAT(group_of_second_cell(Symmetry::kDiagonal),
              testing::ElementsAre(1, 4));
}

TEST(SudokuGenerate, EveryPuzzleIsUniqueAndMinimal) {
  for (const int size : {4, 6, 9}) {
    for (const Symmetry symmetry : kAllSymmetries) {
      for (const Grid& puzzle : Generated({30, size, symmetry}, {.seed = 1}))
        ExpectMinimal(puzzle, symmetry);
    }
  }
  ExpectMinimal(Generated({1, 16, Symmetry::kRot90}, {.seed = 1}).at(0),
                Symmetry::kRot90);
  ExpectMinimal(Generated({1, 6}, {.engine = "bitset", .seed = 1}).at(0),
                Symmetry::kNone);
}

TEST(SudokuGenerate, APuzzleDependsOnTheSeedAndItsNumberAlone) {
  const std::vector<Grid> many = Generated({1100}, {.threads = 3, .seed = 1});
  EXPECT_EQ(ToString(many[0]), kPuzzle);
  for (const Isa isa : GetInfo().isas) {
    const std::vector<Grid> few =
        Generated({600}, {.threads = 1, .isa = isa, .seed = 1});
    EXPECT_TRUE(std::equal(few.begin(), few.end(), many.begin()));
  }
  EXPECT_NE(Generated({1}, {.seed = 2})[0], many[0]);
  EXPECT_NE(Generated({1}, {})[0], Generated({1}, {})[0]);
}

TEST(SudokuMinimize, KeepsTheSolutionAndRefusesImproperPuzzles) {
  const Grid solution = Parsed(kSolution).givens;
  for (const Options& options : {Options{}, Options{.seed = 1}}) {
    const Grid minimal = *Minimize(solution, options);
    EXPECT_EQ(FindFault({minimal}, solution), std::nullopt);
    ExpectMinimal(minimal, Symmetry::kNone);
  }
  EXPECT_EQ(ToString(*Minimize(Parsed(kPuzzle).givens)), kPuzzle);
  EXPECT_EQ(Minimize(Grid(9)).status().code(), StatusCode::kFailedPrecondition);
}

TEST(Sudoku, EndlessWorkCanBeEnded) {
  for (const EngineInfo& engine : Engines()) {
    const Options options = {.engine = std::string(engine.name),
                             .timeout = Seconds(0.05)};
    EXPECT_EQ(CountSolutions({Grid(9)}, options).status().code(),
              StatusCode::kDeadlineExceeded);
    int left = 3;
    EXPECT_TRUE(ListSolutions({Grid(9)},
                              [&](const Grid&) { return --left > 0; },
                              {.engine = options.engine})
                    .ok());
    EXPECT_EQ(left, 0);
  }
  const auto all = [](const Grid&) { return true; };
  EXPECT_EQ(Generate({1, 25}, all, {.timeout = Seconds(0.2)}).status().code(),
            StatusCode::kDeadlineExceeded);
  EXPECT_TRUE(Generate({~uint64_t{0}}, [](const Grid&) { return false; }).ok());
}

TEST(Sudoku, RefusesWhatDoesNotFit) {
  Puzzle too_large = {Grid(9)};
  too_large.givens[80] = 10;
  for (const Puzzle& puzzle :
       {Puzzle{Grid(5)}, Puzzle{Grid(-1)}, too_large, Puzzle{Grid(9), {1}}}) {
    EXPECT_EQ(Solve(puzzle).status().code(), StatusCode::kInvalidArgument);
    std::vector<Answer> answers(2);
    EXPECT_EQ(
        SolveAll(std::vector{Parsed(kPuzzle), puzzle}, answers).status().code(),
        StatusCode::kInvalidArgument);
  }
  for (const Options& options :
       {Options{.engine = "lanes"}, Options{.isa = Isa::kPortable},
        Options{.seed = 1}, Options{.engine = "naive", .threads = 2}}) {
    EXPECT_EQ(Solve({Grid(4)}, options).status().code(),
              StatusCode::kInvalidArgument);
  }
}

}  // namespace
}  // namespace bitsolve::sudoku

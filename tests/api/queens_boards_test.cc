#include "bitsolve/api/queens_boards.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "bitsolve/api/queens.h"
#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/core/random.h"
#include "bitsolve/tests/support/data.h"
#include "bitsolve/tests/support/isas.h"
#include "bitsolve/tests/support/plain_queens.h"

namespace bitsolve::queens {
namespace {

using Solutions = std::vector<Solution>;

Solutions Listed(const Board& board, const Options& options = {},
                 Which which = Which::kAll) {
  Solutions all;
  const auto result = List(
      board, which,
      [&](std::span<const uint8_t> columns) {
        all.emplace_back(columns.begin(), columns.end());
      },
      options);
  EXPECT_EQ(result.value().count, all.size());
  return all;
}

Count Counted(const Board& board, const Options& options = {}) {
  return CountSolutions(board, options).value().count;
}

// Shares nothing with the product's checker.
bool Peaceful(const Solution& columns) {
  const size_t n = columns.size();
  std::vector<char> column(n);
  std::vector<char> rising(2 * n);
  std::vector<char> falling(2 * n);
  for (size_t row = 0; row < n; ++row) {
    const size_t c = columns[row];
    if (c >= n || column[c]++ + rising[row + c]++ + falling[n + c - row]++ != 0)
      return false;
  }
  return true;
}

bool Solves(const Solution& columns, const Board& board) {
  if (columns.size() != board.size() || !Peaceful(columns)) return false;
  for (size_t row = 0; row < board.size(); ++row) {
    if (board.at(row, columns[row]) == Cell::kBlocked) return false;
  }
  return std::ranges::all_of(board.Queens(), [&](Square queen) {
    return columns[queen.row] == queen.column;
  });
}

// The queens may attack each other.
Board RandomBoard(Random& random, size_t n, size_t percent_blocked,
                  size_t queens) {
  Board board(n);
  for (size_t i = 0; i < n * n; ++i) {
    if (random.Below(100) < percent_blocked)
      board.at(i / n, i % n) = Cell::kBlocked;
  }
  for (size_t i = 0; i < queens; ++i) {
    const size_t square = random.Below(n * n);
    board.at(square / n, square % n) = Cell::kQueen;
  }
  return board;
}

// A board with one solution at least, and about `spare` other squares in a row.
Board PlantedBoard(uint64_t seed, size_t n, size_t spare) {
  Random random(seed, n);
  Board board = RandomBoard(random, n, 100 - 100 * spare / n, 0);
  const Solution planted = Solve(n, {.seed = seed}).value().solution.value();
  for (size_t row = 0; row < n; ++row)
    board.at(row, planted[row]) = Cell::kFree;
  return board;
}

Count CountByLongLists(const Board& board, Isa isa) {
  const SplitUnits units(WithQueensAsBlocks(board), isa);
  HalfCounterSpec spec = units.spec();
  spec.lists = Lists::kLong;
  TileCounter counter(spec);
  bitsolve::Run run;
  Meter meter(run);
  for (uint64_t number = 0; number < units.size(); ++number) {
    const SplitUnit unit = units.Unit(number);
    for (size_t i = 0; i < unit.light_odd_rows.size(); ++i)
      counter.Add(unit.TileAt(i), meter, 0);
  }
  return meter.solutions();
}

class GivenBoards : public EachIsa {};
BITSOLVE_TEST_EACH_ISA(GivenBoards);

TEST_P(GivenBoards, EveryEngineAgreesWithTheNaiveOne) {
  size_t solvable = 0;
  for (uint64_t seed = 0; seed < 165; ++seed) {
    SCOPED_TRACE(seed);
    Random random(7, seed);
    const size_t blocked = random.Below(30);
    const size_t queens = random.Below(3);
    const Board board = RandomBoard(random, 1 + seed % 11, blocked, queens);
    const Solutions expected = Listed(board, {.engine = "naive"});
    EXPECT_EQ(Listed(board, {.engine = "bitmask"}), expected);
    EXPECT_EQ(Listed(board, {.threads = 2, .isa = GetParam()}), expected);
    for (const char* engine : {"auto", "naive", "bitmask"})
      EXPECT_EQ(Counted(board, {.engine = engine, .threads = 1}),
                expected.size())
          << engine;
    for (const char* engine : {"mrv", "frontier", "split"})
      EXPECT_EQ(
          Counted(board, {.engine = engine, .threads = 1, .isa = GetParam()}),
          expected.size())
          << engine;
    EXPECT_EQ(CountByLongLists(board, GetParam()), expected.size());
    for (const Options& options :
         {Options{.isa = GetParam()}, Options{.engine = "lines"}}) {
      const std::optional<Solution> one =
          Solve(board, options).value().solution;
      EXPECT_EQ(one.has_value(), !expected.empty());
      EXPECT_TRUE(!one.has_value() || Solves(*one, board));
    }
    solvable += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(solvable, 40);
}

TEST_P(GivenBoards, TheSplitHonoursBlocksInEveryStep) {
  for (size_t n = 13; n <= 15; ++n) {
    const Board board = PlantedBoard(1, n, 9);
    const Count expected = Counted(board, {.engine = "bitmask"});
    EXPECT_GT(expected, 50);
    EXPECT_EQ(Counted(board, {.engine = "split", .isa = GetParam()}), expected);
    EXPECT_EQ(CountByLongLists(board, GetParam()), expected);
  }
}

TEST_P(GivenBoards, WideSparseBoardsAreListedInOrder) {
  for (const size_t n : {20U, 31U, 32U, 33U, 47U, 64U}) {
    const Board board = PlantedBoard(2, n, n < 40 ? 4 : 3);
    const Solutions all = Listed(board, {.threads = 3, .isa = GetParam()});
    ASSERT_FALSE(all.empty());
    EXPECT_EQ(std::ranges::adjacent_find(all, std::greater_equal()), all.end());
    EXPECT_TRUE(std::ranges::all_of(
        all, [&](const Solution& s) { return Solves(s, board); }));
    EXPECT_EQ(Counted(board, {.engine = "mrv", .isa = GetParam()}), all.size());
    if (n < 40) {
      EXPECT_EQ(Counted(board, {.engine = "frontier", .isa = GetParam()}),
                all.size());
    }
  }
}

TEST_P(GivenBoards, TheEmptyBoardsListIsThePlainEnumeration) {
  for (const int n : {0, 1, 2, 6, 12}) {
    Solutions expected;
    plain::ForEachSolution(n, [&](const std::vector<int>& columns) {
      expected.emplace_back(columns.begin(), columns.end());
    });
    std::ranges::sort(expected);
    const Board board(static_cast<size_t>(n));
    EXPECT_EQ(Listed(board, {.threads = 3, .isa = GetParam()}), expected);
    expected.resize(std::min<size_t>(expected.size(), 5000));
    EXPECT_EQ(Listed(board, {.isa = GetParam(), .limit = 5000}), expected);
  }
}

TEST(QueensBoards, AQueenOnEachSquareOfARowAddsUpToTheTotal) {
  Count total = 0;
  for (size_t column = 0; column < 13; ++column) {
    Board board(13);
    board.at(5, column) = Cell::kQueen;
    total += Counted(board);
  }
  EXPECT_EQ(total, 73712);
}

TEST(QueensBoards, TheFirstLineOfALargeBoardNeedsNoLongSearch) {
  EXPECT_EQ(Listed(Board(20), {.limit = 1}),
            Listed(Board(20), {.engine = "bitmask", .limit = 1}));
  EXPECT_TRUE(Solves(Listed(Board(32), {.limit = 1}).at(0), Board(32)));
}

Solution LeastImage(Solution columns) {
  Solution least = columns;
  for (int step = 0; step < 8; ++step) {
    const Solution before = columns;
    for (uint32_t row = 0; row < before.size() && step % 2 == 0; ++row)
      columns[before[row]] = row;
    if (step % 2 == 1) std::ranges::reverse(columns);
    least = std::min(least, columns);
  }
  return least;
}

TEST(QueensUnique, AreTheLeastOfEachClass) {
  for (int n = 0; n <= 12; ++n) {
    const Board board(static_cast<size_t>(n));
    std::set<Solution> classes;
    for (const Solution& solution : Listed(board))
      classes.insert(LeastImage(solution));
    EXPECT_EQ(Listed(board, {}, Which::kUnique),
              Solutions(classes.begin(), classes.end()));
    EXPECT_EQ(CountUnique(n).value().count, classes.size());
  }
}

TEST(QueensUnique, KeepToTheLimitAndRefuseAWrongTotal) {
  EXPECT_FALSE(CountUnique(8, {.limit = 13}).value().at_limit);
  for (const uint64_t limit : {1U, 12U}) {
    const CountResult result = CountUnique(8, {.limit = limit}).value();
    EXPECT_TRUE(result.at_limit);
    EXPECT_EQ(result.count, limit);
  }
  EXPECT_TRUE(
      absl::IsFailedPrecondition(UniqueFromTotal(8, {90, false, {}}).status()));
}

TEST(QueensSolve, EverySizeHasAConstructedAndARandomSolution) {
  for (size_t n = 0; n <= 2000; ++n) {
    for (const Options& options : {Options{}, Options{.seed = n}}) {
      if (options.seed.has_value() && n > 200) continue;
      const std::optional<Solution> solution =
          Solve(n, options).value().solution;
      ASSERT_EQ(solution.has_value(), n != 2 && n != 3) << n;
      EXPECT_TRUE(!solution.has_value() ||
                  (solution->size() == n && Peaceful(*solution)))
          << n;
    }
  }
  EXPECT_EQ(Solve(50, {.seed = 1})->solution, Solve(50, {.seed = 1})->solution);
  EXPECT_NE(Solve(50, {.seed = 1})->solution, Solve(50, {.seed = 2})->solution);
}

TEST(QueensSolve, CompletesALargeBoard) {
  const Solution whole = Solve(300, {.seed = 3}).value().solution.value();
  Board board(300);
  for (size_t row = 0; row < 300; row += 10)
    board.at(row, whole[row]) = Cell::kQueen;
  EXPECT_TRUE(Solves(Solve(board).value().solution.value(), board));
}

TEST(QueensCheck, FindsAnAttackJustWhereThereIsOne) {
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(8, seed);
    Solution columns(1 + seed % 5);
    for (uint32_t& column : columns)
      column = static_cast<uint32_t>(random.Below(columns.size()));
    EXPECT_EQ(FindAttack(columns).has_value(), !Peaceful(columns));
  }
}

TEST(QueensBoards, AStoppedCallGivesNoAnswer) {
  Stop stop;
  stop.Request();
  EXPECT_TRUE(
      absl::IsCancelled(CountSolutions(Board(40), {.stop = &stop}).status()));
  EXPECT_TRUE(
      absl::IsCancelled(Solve(1'000'000, {.seed = 1, .stop = &stop}).status()));
  EXPECT_TRUE(absl::IsCancelled(
      Solve(Board(100), {.engine = "naive", .stop = &stop}).status()));
  EXPECT_TRUE(absl::IsCancelled(
      List(Board(20), Which::kAll, [](auto) {}, {.stop = &stop}).status()));
}

using QueensData = WithData;

std::vector<std::vector<std::string>> Table(const std::string& text) {
  std::vector<std::vector<std::string>> rows;
  for (const absl::string_view line :
       absl::StrSplit(text, '\n', absl::SkipEmpty())) {
    if (line[0] != '#' && line[0] != 'n')
      rows.push_back(absl::StrSplit(line, '\t'));
  }
  return rows;
}

TEST_F(QueensData, TotalsAndSymmetricSolutionsGiveThePublishedClasses) {
  const auto rows = Table(Contents("queens/counts.tsv"));
  for (int n = 1; n <= 21; ++n) {
    const auto& row = rows.at(static_cast<size_t>(n - 1));
    const CountResult total = {std::stoull(row.at(1)), false, {}};
    EXPECT_EQ(ToString(UniqueFromTotal(n, total).value().count), row.at(2))
        << n;
  }
}

TEST_F(QueensData, BlockedBoardsAreDecidedAsPublished) {
  const auto rows = Table(Contents("queens/blocked.tsv"));
  EXPECT_EQ(rows.size(), 200);
  for (const auto& row : rows) {
    const Board board = ReadBoard(SourceOf(row.at(4))).value();
    const std::optional<Solution> solution = Solve(board).value().solution;
    EXPECT_EQ(solution.has_value(), row[2] == "yes") << row[1];
    EXPECT_TRUE(!solution.has_value() || Solves(*solution, board)) << row[1];
  }
}

}  // namespace
}  // namespace bitsolve::queens

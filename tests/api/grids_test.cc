// Mazes and gold, and the reader that they share.
#include <gmock/gmock.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "bitsolve/api/gold.h"
#include "bitsolve/api/maze.h"
#include "bitsolve/core/random.h"
#include "bitsolve/tests/support/data.h"
#include "bitsolve/tests/support/lines.h"

namespace bitsolve {
namespace {

using maze::Maze;
using maze::Moves;

template <class Cell>
Grid<Cell> RandomGrid(Random& random, size_t rows, size_t columns,
                      size_t empty_percent, size_t most) {
  Grid<Cell> grid = {rows, columns, std::vector<Cell>(rows * columns)};
  for (Cell& cell : grid.cells) {
    if (random.Below(100) >= empty_percent)
      cell = static_cast<Cell>(1 + random.Below(most));
  }
  return grid;
}

Maze Open(size_t rows, size_t columns) {
  return {rows, columns, std::vector<uint8_t>(rows * columns, 1)};
}

void ExpectMazeEnginesAgree(const Maze& grid, Moves moves) {
  LineProblem{maze::ListEngines(), maze::CountEngines(),
              [&](const Sink& sink, const Options& options) {
                return maze::ListText(grid, moves, sink, options);
              },
              [&](const Options& options) {
                return maze::CountSolutions(grid, moves, options);
              }}
      .ExpectAgreement();
  EXPECT_EQ(maze::Solve(grid, moves)->path,
            maze::Solve(grid, moves, {.engine = "naive"})->path);
}

TEST(Maze, EnginesAgree) {
  for (uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 0);
    const size_t rows = 1 + random.Below(8);
    const size_t columns = 1 + random.Below(8);
    Maze grid =
        RandomGrid<uint8_t>(random, rows, columns,
                            std::min<size_t>(rows * columns * 2 / 3, 35), 255);
    if (seed % 8 != 0) grid.cells.front() = grid.cells.back() = 1;
    ExpectMazeEnginesAgree(grid, Moves::kDownRight);
    ExpectMazeEnginesAgree(grid, Moves::kFour);
  }
}

TEST(Maze, RowsWiderThanAWord) {
  for (uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed, 1);
    ExpectMazeEnginesAgree(RandomGrid<uint8_t>(random, 3, 60 + 3 * seed, 1, 1),
                           Moves::kDownRight);
  }
}

TEST(Maze, CountsPassAWord) {
  EXPECT_EQ(maze::CountSolutions(Open(10, 10), Moves::kFour)->count,
            "41044208702632496804");
  // Two rows have 2^(columns - 1) paths.
  EXPECT_EQ(maze::CountSolutions(Open(2, 201), Moves::kFour)->count,
            "1606938044258990275541962092341162602522202993782792835301376");
  Maze corner = Open(51, 51);
  EXPECT_EQ(maze::CountSolutions(corner)->count,
            "100891344545564193334812497256");
  corner.cells[50] = 0;
  EXPECT_EQ(maze::CountSolutions(corner)->count,
            "100891344545564193334812497255");
}

TEST(Maze, ATableThatDoesNotFitGivesWay) {
  EXPECT_EQ(
      maze::CountSolutions(Open(5, 5), Moves::kFour, {.memory = 100})->count,
      "8512");
  Maze large = Open(20, 20);
  large.cells[19] = 0;
  EXPECT_TRUE(absl::IsResourceExhausted(
      maze::CountSolutions(large, Moves::kDownRight, {.memory = 100})
          .status()));
}

TEST(Maze, LongPathsFitTheStack) {
  constexpr size_t kSide = 701;
  Maze snake = Open(kSide, kSide);
  for (size_t row = 1; row < kSide; row += 2) {
    for (size_t column = 0; column + 1 < kSide; ++column)
      snake.cells[row * kSide + column + row / 2 % 2] = 0;
  }
  const std::string path = *maze::Solve(snake, Moves::kFour)->path;
  EXPECT_EQ(path.size(), 351 * 700 + 700U);
  std::vector<std::string> listed;
  EXPECT_TRUE(maze::List(snake, Moves::kFour, [&](absl::string_view line) {
                listed.emplace_back(line);
              }).ok());
  EXPECT_TRUE(listed == std::vector{path});
  EXPECT_EQ(maze::CountSolutions(snake, Moves::kFour)->count, "1");
  EXPECT_TRUE(absl::IsInvalidArgument(
      maze::Solve(snake, Moves::kFour, {.engine = "naive"}).status()));
}

using GridData = WithData;

TEST_F(GridData, PublishedPathCounts) {
  const std::vector<std::string> lines =
      absl::StrSplit(Contents("other/oeis.txt"), '\n');
  const std::vector<std::string> squares = absl::StrSplit(lines.at(1), ' ');
  for (size_t n = 1; n <= 12; ++n)
    EXPECT_EQ(maze::CountSolutions(Open(n, n), Moves::kFour)->count,
              squares.at(n - 1));
  for (size_t rows = 2; rows <= 7; ++rows) {
    const std::vector<std::string> counts =
        absl::StrSplit(lines.at(rows + 1), ' ');
    for (size_t columns = 1; columns <= 7; ++columns)
      EXPECT_EQ(maze::CountSolutions(Open(rows, columns), Moves::kFour)->count,
                counts.at(columns - 1));
  }
}

// Walks the path, and returns its gold.
int64_t Collected(gold::Mine mine, const gold::Haul& haul) {
  int64_t sum = 0;
  for (size_t i = 0; i < haul.path.size(); ++i) {
    const auto [row, column] = haul.path[i];
    uint32_t& cell = mine.cells.at(row * mine.columns + column);
    EXPECT_GT(cell, 0U);
    sum += std::exchange(cell, 0);
    if (i == 0) continue;
    const Place last = haul.path[i - 1];
    EXPECT_EQ(std::abs(static_cast<int>(row - last.row)) +
                  std::abs(static_cast<int>(column - last.column)),
              1);
  }
  return sum;
}

TEST(Gold, EnginesAgree) {
  for (uint64_t seed = 0; seed < 600; ++seed) {
    Random random(seed, 2);
    // The large ones are sparse, and need the wider bitboards.
    const size_t side = seed % 6 == 0 ? 20 : 6;
    const size_t rows = 1 + random.Below(side);
    const size_t columns = 1 + random.Below(side);
    const auto mine = RandomGrid<uint32_t>(random, rows, columns,
                                           std::min<size_t>(rows * columns, 52),
                                           seed % 2 == 0 ? 100 : 2);
    const gold::Haul fast = gold::Solve(mine)->best;
    EXPECT_EQ(fast.gold, gold::Solve(mine, {.engine = "naive"})->best.gold)
        << seed;
    EXPECT_EQ(Collected(mine, fast), fast.gold) << seed;
  }
}

TEST(Gold, WidePatches) {
  // A cross, whose best path is its two longer arms.
  for (const size_t side : {9U, 11U, 21U, 101U}) {
    gold::Mine cross = {side, side, std::vector<uint32_t>(side * side)};
    for (size_t i = 0; i < side; ++i)
      cross.cells[2 * side + i] = cross.cells[i * side + 3] = 1;
    EXPECT_EQ(gold::Solve(cross)->best.gold, 2 * side - 6);
  }
  const gold::Mine corridor = {1, 16384, std::vector<uint32_t>(16384, ~0U)};
  EXPECT_EQ(gold::Solve(corridor)->best.gold, int64_t{16384} * ~0U);
}

TEST(Gold, ThreadsGiveTheSamePath) {
  for (uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed, 3);
    const auto mine = RandomGrid<uint32_t>(random, 7, 7, 18, 3);
    EXPECT_TRUE(gold::Solve(mine, {.threads = 5})->best.path ==
                gold::Solve(mine, {.threads = 1})->best.path);
  }
}

TEST_F(GridData, ReportedGold) {
  int checked = 0;
  const std::string table = Contents("other/reported.tsv");
  for (const absl::string_view row : absl::StrSplit(table, '\n')) {
    const std::vector<std::string> fields = absl::StrSplit(row, '\t');
    if (fields[0] != "gold") continue;
    EXPECT_EQ(gold::Solve(*gold::Parse(fields[1]))->best.gold,
              std::stoi(fields[2]));
    ++checked;
  }
  EXPECT_EQ(checked, 5);
}

TEST(GridReader, TakesEveryUsualForm) {
  const Maze expected = {2, 3, {1, 0, 1, 1, 1, 0}};
  for (const char* text :
       {"101/110", "101\r\n110\r\n", "\ufeff\n\n1 0 1  \n\n1 1 0",
        "1,0,1,\n1,1,0,\n,,,\n", "My maze 2\n1;0;1\n1;1;0\n",
        "a\tb\tc\n1\t0\t1\n1\t1\t0\n", R"("1","0","1"/"1","1","0")",
        "[[1,0,1],[1,1,0]]", "1.0e+00 0.0e+00 1.0e+00\n1E+00 1E+00 0E+00\n",
        "['101','110']", "grid = [\n [\n 1,\n 0,\n 1\n ],\n [1, 1,\n 0]\n]\n",
        ",1,0,1\n,1,1,0\n", "1.0 0.0 1.0 # first\n1.0 1.0 0.0",
        "\"101\"\n\"110\"\n"}) {
    EXPECT_TRUE(maze::Parse(text).value_or(Maze()) == expected)
        << text << maze::Parse(text).status();
  }
  EXPECT_TRUE(*gold::Parse("060/587") ==
              (gold::Mine{2, 3, {0, 6, 0, 5, 8, 7}}));
  EXPECT_TRUE(*gold::Parse("010,7") == (gold::Mine{1, 2, {10, 7}}));
  for (const char* column : {"5/120", "5,/120,", "[[5],[120]]"})
    EXPECT_TRUE(*gold::Parse(column) == (gold::Mine{2, 1, {5, 120}})) << column;
}

TEST(GridReader, NamesTheFault) {
  for (const auto& [text, message] :
       std::vector<std::pair<std::string, std::string>>{
           {"1,2\n3\n", "line 2: row 2 has 1 cells"},
           {"1,O,1\n1,1,1", "line 1, column 2"},
           {"1,,1\n1,1,1", "line 1, column 2"},
           {"1,-2", "not '-2'"},
           {"ten,6,0\n5,8,7", "line 1: this could be a title"},
           {"NaN,6,0\n5,8,7", "not 'NaN'"},
           {"#DIV/0!,6,0\n5,8,7", "is not a number"},
           {"１０,６\n5,8", "line 1, column 1"},
           {"1;1,200\n1;2,400", "thousands"},
           {"1.000;2", "not '1.000'"},
           {"1,4294967296", "column 2"},
           {"1.5,2", "not '1.5'"},
           {"10/20", "could be one cell or 2"},
           {"1,\xff", "not UTF-8"},
           {"[[1,2],[3,4]", "never closed"},
           {std::string(100, '['), "past the limit"},
           {"just words\n", "no grid"}}) {
    EXPECT_THAT(std::string(gold::Parse(text).status().message()),
                testing::HasSubstr(message));
  }
  EXPECT_FALSE(maze::Parse("12/11").ok());
  EXPECT_FALSE(maze::Solve({2, 2, {1}}).ok());
}

}  // namespace
}  // namespace bitsolve

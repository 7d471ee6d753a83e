// The workloads of mazes and gold.
#include <algorithm>
#include <cstdlib>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/gold.h"
#include "bitsolve/api/maze.h"
#include "bitsolve/bench/workload.h"
#include "bitsolve/core/random.h"

namespace bitsolve::bench {
namespace {

using maze::Maze;
using maze::Moves;

// There are no walls near the start and the end.
std::function<Files()> Walled(size_t side, size_t percent) {
  return [=] {
    Random random(1, side);
    Files files;
    for (size_t cell = 0; cell < side * side; ++cell) {
      const size_t distance = cell / side + cell % side;
      const bool near = std::min(distance, 2 * side - 2 - distance) <
                        std::min<size_t>(side / 2, 30);
      files.input += random.Below(100) < percent && !near ? '0' : '1';
      if (cell % side + 1 == side) files.input += '\n';
    }
    return files;
  };
}

// By a plain breadth-first search.
size_t Distance(Maze free) {
  std::vector<std::pair<Place, size_t>> queue = {{{0, 0}, 0}};
  for (size_t next = 0; next < queue.size(); ++next) {
    const auto [place, distance] = queue[next];
    if (place == Place{free.rows - 1, free.columns - 1}) return distance;
    for (const char move : maze::kMoveLetters) {
      const Place to = maze::After(place, move);
      if (to.row < free.rows && to.column < free.columns &&
          std::exchange(free.cells[to.row * free.columns + to.column], 0) != 0)
        queue.emplace_back(to, distance + 1);
    }
  }
  return 0;
}

bool IsShortestPath(const Files& files, Text answer) {
  const Maze grid = maze::Parse(files.input).value();
  const std::vector<Place> path =
      maze::PlacesOf(answer.substr(0, answer.find('\n')));
  return path.size() == Distance(grid) + 1 &&
         path.back() == Place{grid.rows - 1, grid.columns - 1} &&
         std::ranges::all_of(path, [&](Place at) {
           return at.row < grid.rows && at.column < grid.columns &&
                  grid.at(at.row, at.column) != 0;
         });
}

using OnMaze = absl::StatusOr<Result> (*)(const Maze&, const Options&,
                                          const Sink&);

Workload WithMaze(Workload workload, OnMaze call) {
  workload.prepare = [call](const Files& files) -> Call {
    return [call, grid = maze::Parse(files.input).value()](
               const Options& options, const Sink& sink) {
      return call(grid, options, sink);
    };
  };
  return workload;
}

Workload MazeSolve(size_t side, Size size) {
  return WithMaze({.name = absl::StrCat("maze-solve-", side),
                   .title = absl::StrCat("A shortest path through ", side, "x",
                                         side, " with 30% walls"),
                   .size = size,
                   .command = "maze solve {} --moves 4",
                   .make = Walled(side, 30),
                   .check = IsShortestPath},
                  [](const Maze& grid, const Options& options, const Sink&) {
                    return Formatted(maze::Solve(grid, Moves::kFour, options),
                                     [](const maze::Solved& solved) {
                                       return solved.path.value_or("none") +
                                              "\n";
                                     });
                  });
}

// The counts are those of OEIS A007764.
Workload MazeCount(size_t side, Size size, const char* count) {
  return WithMaze(
      {.name = absl::StrCat("maze-count-", side),
       .title = absl::StrCat("Count the paths of an open ", side, "x", side,
                             " with four moves"),
       .size = size,
       .command = "maze count {} --moves 4",
       .make = Walled(side, 0),
       .check = IsLine(count)},
      [](const Maze& grid, const Options& options, const Sink&) {
        return Counted(maze::CountSolutions(grid, Moves::kFour, options));
      });
}

// By plain sums, modulo a large number.
bool IsCountDownRight(const Files& files, Text answer) {
  constexpr uint64_t kModulus = 1'000'000'000'000'000'003;
  const Maze grid = maze::Parse(files.input).value();
  std::vector<uint64_t> ways(grid.columns + 1);
  ways[1] = 1;
  for (size_t cell = 0; cell < grid.cells.size(); ++cell) {
    const size_t column = cell % grid.columns;
    ways[column + 1] =
        grid.cells[cell] * (ways[column] + ways[column + 1]) % kModulus;
  }
  return ResidueOf(answer, kModulus) == ways.back();
}

Workload MazeCountDownRight(size_t side, Size size) {
  return WithMaze(
      {.name = absl::StrCat("maze-countdr-", side),
       .title = absl::StrCat("Count the paths down and right of ", side, "x",
                             side, " with 5% walls"),
       .size = size,
       .command = "maze count {}",
       .make = Walled(side, 5),
       .check = IsCountDownRight},
      [](const Maze& grid, const Options& options, const Sink&) {
        return Counted(maze::CountSolutions(grid, Moves::kDownRight, options));
      });
}

Workload MazeList(size_t side, Size size) {
  return WithMaze(
      {.name = absl::StrCat("maze-list-", side),
       .title = absl::StrCat("List the paths of an open ", side, "x", side,
                             " with four moves"),
       .size = size,
       .command = "maze list {} --moves 4",
       .make = Walled(side, 0),
       .reference = "naive",
       .threads = size != Size::kSmall},
      [](const Maze& grid, const Options& options, const Sink& sink) {
        return Written(maze::ListText(grid, Moves::kFour, sink, options));
      });
}

// Whether the answer is a path with the gold that it claims, and that is
// `most`.
bool Collects(gold::Mine mine, Text answer, int64_t most) {
  const std::vector<Text> words =
      absl::StrSplit(answer, absl::ByAnyChar(" ,\n"), absl::SkipEmpty());
  std::vector<size_t> numbers(words.size());
  for (size_t i = 0; i < words.size(); ++i) {
    if (!absl::SimpleAtoi(words[i], &numbers[i])) return false;
  }
  const auto apart = [&](size_t i) {
    return std::max(numbers[i], numbers[i - 2]) -
           std::min(numbers[i], numbers[i - 2]);
  };
  int64_t gold = 0;
  for (size_t i = 1; i + 1 < numbers.size(); i += 2) {
    if (numbers[i] >= mine.rows || numbers[i + 1] >= mine.columns ||
        (i > 1 && apart(i) + apart(i + 1) != 1))
      return false;
    const uint32_t taken = std::exchange(
        mine.cells[numbers[i] * mine.columns + numbers[i + 1]], 0);
    if (taken == 0) return false;
    gold += taken;
  }
  return gold == most && !numbers.empty() &&
         numbers[0] == static_cast<size_t>(most);
}

// `most` is known from a table over the ends of paths, which shares nothing
// with the engines.
Workload Gold(size_t side, Size size, int64_t most) {
  return {.name = absl::StrCat("gold-solve-", side),
          .title = absl::StrCat("The most gold in a random ", side, "x", side,
                                " with a fifth empty"),
          .size = size,
          .command = "gold solve {}",
          .make =
              [side] {
                Random random(3, side);
                Files files;
                for (size_t cell = 1; cell <= side * side; ++cell) {
                  const size_t gold = 1 + random.Below(100);
                  absl::StrAppend(&files.input, random.Below(5) == 0 ? 0 : gold,
                                  cell % side == 0 ? "\n" : ",");
                }
                return files;
              },
          .prepare = [](const Files& files) -> Call {
            return [mine = gold::Parse(files.input).value()](
                       const Options& options, const Sink&) {
              return Formatted(
                  gold::Solve(mine, options), [](const gold::Solved& solved) {
                    std::string line = absl::StrCat(solved.best.gold);
                    for (const Place at : solved.best.path)
                      absl::StrAppend(&line, " ", at.row, ",", at.column);
                    return line + "\n";
                  });
            };
          },
          .check =
              [most](const Files& files, Text answer) {
                return Collects(gold::Parse(files.input).value(), answer, most);
              },
          .threads = size == Size::kTenfold};
}

}  // namespace

void AddGrids(Workloads& all) {
  all.insert(all.end(),
             {MazeSolve(10, Size::kSmall), MazeSolve(1300, Size::kUsual),
              MazeSolve(4096, Size::kTenfold)});
  Workload& count = all.emplace_back(MazeCount(6, Size::kSmall, "1262816"));
  count.ladder = {"naive", "search", "rows"};
  count.signature = true;
  all.insert(
      all.end(),
      {MazeCount(11, Size::kUsual, "1568758030464750013214100"),
       MazeCount(12, Size::kTenfold, "182413291514248049241470885236"),
       MazeCount(13, Size::kTenfold, "64528039343270018963357185158482118"),
       MazeCountDownRight(10, Size::kSmall),
       MazeCountDownRight(1000, Size::kUsual),
       MazeCountDownRight(3200, Size::kTenfold), MazeList(3, Size::kSmall),
       MazeList(6, Size::kUsual)});
  Workload& gold = all.emplace_back(Gold(6, Size::kSmall, 1151));
  gold.ladder = {"naive", "bitboard"};
  gold.signature = true;
  all.insert(all.end(),
             {Gold(7, Size::kSmall, 1280), Gold(8, Size::kUsual, 3095),
              Gold(9, Size::kTenfold, 3553)});
}

}  // namespace bitsolve::bench

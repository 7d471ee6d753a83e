// The workloads of graph colouring.
#include "bitsolve/api/color.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/workload.h"

namespace bitsolve::bench {
namespace {

// The squares of a board, joined where `attack(rows, columns)` apart.
std::function<Files()> BoardGraph(int rows, int columns,
                                  bool (*attack)(int, int)) {
  return [=] {
    std::string edges;
    int count = 0;
    for (int a = 0; a < rows * columns; ++a) {
      for (int b = 0; b < a; ++b) {
        if (!attack(a / columns - b / columns,
                    std::abs(a % columns - b % columns)))
          continue;
        absl::StrAppend(&edges, "e ", a + 1, " ", b + 1, "\n");
        ++count;
      }
    }
    return Files{
        absl::StrCat("p edge ", rows * columns, " ", count, "\n", edges)};
  };
}

bool Queen(int rows, int columns) {
  return rows == 0 || columns == 0 || rows == columns;
}
bool Neighbour(int rows, int columns) { return rows + columns == 1; }

// Whether it is a proper colouring with the published number of colours.
Check Colors(uint32_t fewest) {
  return [fewest](const Files& files, Text answer) {
    const color::Graph graph = color::Parse(files.input).value();
    std::vector<uint32_t> numbers;
    for (const Text word : absl::StrSplit(answer, ' ')) {
      if (!absl::SimpleAtoi(word, &numbers.emplace_back())) return false;
    }
    if (numbers.size() != graph.vertices + 1 || numbers[0] != fewest)
      return false;
    color::Coloring coloring(numbers.begin() + 1, numbers.end());
    return color::Renumber(coloring) == fewest &&
           std::ranges::none_of(graph.edges, [&](auto edge) {
             return coloring[edge.first] == coloring[edge.second];
           });
  };
}

Workload Solving(const std::string& name, Size size, uint32_t fewest,
                 std::function<Files()> make) {
  return {.name = "color-solve-" + name,
          .title = "Prove the fewest colours of the graph " + name,
          .size = size,
          .command = "color solve {}",
          .make = std::move(make),
          .prepare = [](const Files& files) -> Call {
            return [graph = color::Parse(files.input).value()](
                       const Options& options, const Sink&) {
              return Formatted(
                  color::Solve(graph, std::nullopt, options),
                  [](const color::Solved& solved) {
                    return absl::StrCat(
                        solved.colors, " ",
                        absl::StrJoin(
                            solved.coloring.value_or(color::Coloring()), " "),
                        "\n");
                  });
            };
          },
          .check = Colors(fewest)};
}

// By plain sums over the colours of the last `side` cells, which may wrap
// round.
bool CountsGridColorings(int side, Text answer) {
  absl::flat_hash_map<uint64_t, uint64_t> ways = {{0, 1}};
  for (int cell = 0; cell < side * side; ++cell) {
    absl::flat_hash_map<uint64_t, uint64_t> next;
    const int shift = 2 * (cell % side);
    for (const auto& [row, count] : ways) {
      for (uint64_t color = 1; color <= 3; ++color) {
        if (color != (row >> shift & 3) && color != (row << 2 >> shift & 3))
          next[(row & ~(uint64_t{3} << shift)) | color << shift] += count;
      }
    }
    ways = std::move(next);
  }
  uint64_t total = 0;
  for (const auto& [row, count] : ways) total += count;
  return ResidueOf(answer, uint64_t{1} << 59) == total % (uint64_t{1} << 59);
}

Workload Counting(int side, Size size) {
  return {.name = absl::StrCat("color-count-grid", side),
          .title = absl::StrCat("Count the 3-colourings of a ", side, "x", side,
                                " grid"),
          .size = size,
          .command = "color count {} --colors 3",
          .make = BoardGraph(side, side, Neighbour),
          .prepare = [](const Files& files) -> Call {
            return [graph = color::Parse(files.input).value()](
                       const Options& options, const Sink&) {
              return Counted(color::CountSolutions(graph, 3, options));
            };
          },
          .check =
              [side](const Files&, Text answer) {
                return CountsGridColorings(side, answer);
              }};
}

}  // namespace

void AddColor(const std::string& data, Workloads& all) {
  Workload& solve = all.emplace_back(
      Solving("queen6_6", Size::kSmall, 7, BoardGraph(6, 6, Queen)));
  solve.ladder = {"naive", "dsatur"};
  solve.signature = true;
  all.push_back(
      Solving("queen8_8", Size::kTenfold, 9, BoardGraph(8, 8, Queen)));
  Workload& count = all.emplace_back(Counting(5, Size::kSmall));
  count.ladder = {"naive", "dsatur", "table"};
  count.signature = true;
  all.insert(all.end(),
             {Counting(12, Size::kUsual), Counting(15, Size::kTenfold)});
  if (data.empty()) return;
  for (const auto& [name, fewest] : {std::pair{"DSJC125.1", 5U},
                                     {"le450_5a", 5U},
                                     {"myciel5", 6U},
                                     {"school1", 14U}}) {
    all.push_back(
        Solving(name, Size::kTenfold, fewest,
                [path = absl::StrCat(data, "/other/dimacs/", name, ".col")] {
                  return Files{ReadFile(path)};
                }));
  }
}

}  // namespace bitsolve::bench

#include "bitsolve/tests/support/sudoku.h"

#include <gtest/gtest.h>

#include <cstring>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/info.h"
#include "bitsolve/core/sudoku/shuffle.h"

namespace bitsolve::sudoku {

Grid RandomSolution(int size, Random& random) {
  Grid grid(size);
  const Shape shape = grid.shape();
  for (size_t cell = 0; cell < shape.cells(); ++cell) {
    const size_t row = cell / shape.size;
    const size_t shift =
        row % shape.box_rows * shape.box_columns + row / shape.box_rows;
    grid[cell] = static_cast<uint8_t>((cell + shift) % shape.size + 1);
  }
  return Shuffled(grid, random);
}

Puzzle RandomPuzzle(int size, size_t percent, bool spoil, Random& random) {
  const Grid solution = RandomSolution(size, random);
  Grid givens = solution;
  for (uint8_t& digit : givens.cells())
    digit = random.Below(100) < percent ? digit : 0;
  for (int tries = 0; spoil && tries < 100; ++tries) {
    const size_t cell = random.Below(givens.cells().size());
    Grid spoiled = givens;
    spoiled[cell] = static_cast<uint8_t>(1 + random.Below(givens.shape().size));
    if (givens[cell] == 0 && spoiled[cell] != solution[cell] &&
        !FindClash(spoiled))
      return {spoiled};
  }
  return {givens};
}

std::vector<Options> FastEngines(int size) {
  std::vector<Options> engines = {{.engine = "mrv"}, {.engine = "sat"}};
  for (const Isa isa : GetInfo().isas) {
    if (size == 9) engines.push_back({.engine = "lanes", .isa = isa});
  }
  return engines;
}

std::vector<std::string> AllSolutions(const Puzzle& puzzle,
                                      const Options& options) {
  std::vector<std::string> solutions;
  const auto keep = [&](const Grid& solution) {
    EXPECT_EQ(FindFault(puzzle, solution), std::nullopt);
    solutions.push_back(ToString(solution));
    return true;
  };
  EXPECT_TRUE(ListSolutions(puzzle, keep, options).ok());
  return solutions;
}

Transcript AnswerAll(Verb verb, Source source, NotationHints hints,
                     const Options& options) {
  Transcript transcript;
  const Sink sink = {.write =
                         [&](absl::string_view text) {
                           absl::StrAppend(&transcript.out, text);
                           return absl::OkStatus();
                         },
                     .note =
                         [&](absl::string_view message) {
                           absl::StrAppend(&transcript.notes,
                                           message.substr(std::strlen("line ")),
                                           "\n");
                         }};
  transcript.result = AnswerText(verb, std::move(source), hints, sink, options);
  return transcript;
}

}  // namespace bitsolve::sudoku

// Puzzles and helpers that the Sudoku tests share.
#ifndef BITSOLVE_TESTS_SUPPORT_SUDOKU_H_
#define BITSOLVE_TESTS_SUPPORT_SUDOKU_H_

#include <string>
#include <vector>

#include "bitsolve/api/sudoku.h"
#include "bitsolve/core/random.h"

namespace bitsolve::sudoku {

// Made by `bitsolve sudoku generate 1 --seed 1`.
inline constexpr absl::string_view kPuzzle =
    ".....3.61.9.5........61...7.1...2.....6..48....3.9.....642...7.7.....23.9."
    ".......";
inline constexpr absl::string_view kSolution =
    "45782396169154738232861945751938274627615489384379612516423857978596123493"
    "2475618";

// A full grid from a formula, shuffled: no solver has a part in it.
Grid RandomSolution(int size, Random& random);

// Keeps about `percent` of a random solution's digits. If `spoil`, it adds one
// that is wrong and clashes with none, where there is such a digit.
Puzzle RandomPuzzle(int size, size_t percent, bool spoil, Random& random);

// Every fast engine and instruction set that can take the size.
std::vector<Options> FastEngines(int size);

std::vector<std::string> AllSolutions(const Puzzle& puzzle,
                                      const Options& options);

struct Transcript {
  absl::StatusOr<StreamResult> result;
  std::string out;
  std::string notes;
};

Transcript AnswerAll(Verb verb, Source source, NotationHints hints = {},
                     const Options& options = {});

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_TESTS_SUPPORT_SUDOKU_H_

// Sudoku, from 4x4 to 25x25.
//
//   auto answer = bitsolve::sudoku::Solve("53..7....6..195...");
//   if (answer->solutions == 1) std::cout << ToString(answer->first) << "\n";
//
// No answer depends on the threads, the instruction set, or a puzzle's place in
// a batch.
#ifndef BITSOLVE_API_SUDOKU_H_
#define BITSOLVE_API_SUDOKU_H_

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/core/sudoku/check.h"
#include "bitsolve/core/sudoku/grid.h"
#include "bitsolve/core/sudoku/notation.h"
#include "bitsolve/core/sudoku/symbols.h"
#include "bitsolve/core/sudoku/symmetry.h"

namespace bitsolve::sudoku {

// The engines beside "auto", from the slowest to the fastest.
std::vector<EngineInfo> Engines();

// The one puzzle in `text`, in any form that a file may have.
absl::StatusOr<Puzzle> ParsePuzzle(absl::string_view text,
                                   NotationHints hints = {});

struct Answer {
  uint64_t solutions = 0;  // The limit at most.
  Grid first;  // In the engine's order. Unspecified if there is none.
};

// Looks for two solutions, or for `options.limit` of them.
absl::StatusOr<Answer> Solve(const Puzzle& puzzle, const Options& options = {});

// The same for the one puzzle in `text`.
absl::StatusOr<Answer> Solve(absl::string_view text,
                             const Options& options = {});

// The same for puzzles of one size, many times faster than one by one. There
// must be an answer for each puzzle.
absl::StatusOr<Stats> SolveAll(std::span<const Puzzle> puzzles,
                               std::span<Answer> answers,
                               const Options& options = {});

absl::StatusOr<CountResult> CountSolutions(const Puzzle& puzzle,
                                           const Options& options = {});

// Is called for one grid at a time, in order, from any thread. Returning false
// ends the call, which is no error.
using EachGrid = std::function<bool(const Grid&)>;

absl::Status ListSolutions(const Puzzle& puzzle, const EachGrid& each,
                           const Options& options = {});

// The puzzle, less givens, until none can go without a second solution. They
// are tried from the top left on, or in the order that `options.seed` gives.
// FailedPrecondition unless it has exactly one solution.
absl::StatusOr<Grid> Minimize(const Grid& puzzle, const Options& options = {});

struct Order {
  uint64_t count = 1;
  int size = 9;
  Symmetry symmetry = Symmetry::kNone;
};

// Makes puzzles with one solution, from which no symmetric group of givens can
// go. With `options.seed`, the ith depends only on that, i and the engine.
absl::StatusOr<Stats> Generate(const Order& order, const EachGrid& each,
                               const Options& options = {});

// The rest read and write text as the command line does (docs/sudoku.md). Input
// with no puzzle in it is a NotFound error.

enum class Verb { kSolve, kCount, kList, kMinimize };

absl::StatusOr<StreamResult> AnswerText(Verb verb, Source puzzles,
                                        NotationHints hints, const Sink& sink,
                                        const Options& options = {});

// Checks any solver's answers. A claim that there is none is checked by
// solving.
absl::StatusOr<StreamResult> CheckText(Source puzzles, Source answers,
                                       NotationHints hints, const Sink& sink,
                                       const Options& options = {});

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_API_SUDOKU_H_

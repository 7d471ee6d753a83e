// Makes minimal puzzles, many at once, so that each step is a batch of jobs.
#ifndef BITSOLVE_BITBOARD_SUDOKU_MINIMIZER_H_
#define BITSOLVE_BITBOARD_SUDOKU_MINIMIZER_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bitsolve/bitboard/sudoku/jobs.h"
#include "bitsolve/core/random.h"
#include "bitsolve/core/sudoku/symmetry.h"

namespace bitsolve::sudoku {

// Finds whether each job has a solution. Returns false if it had to give up.
using Decide = absl::FunctionRef<bool(std::span<Job>)>;

// Both calls return false if `decide` gave up. A puzzle's result depends on
// nothing but itself and its own random numbers.
class Minimizer {
 public:
  Minimizer(int size, Symmetry symmetry);

  // Blanks groups of givens for as long as the one solution stays the only one.
  // With no `randoms`, it tries the groups from the top left on.
  bool Minimize(std::span<Puzzle> puzzles, std::span<Random> randoms,
                Decide decide);

  // Makes a puzzle for each of `randoms`.
  bool Generate(std::span<Random> randoms, Decide decide,
                std::vector<Puzzle>& puzzles);

 private:
  struct Work {
    Grid start;
    std::vector<uint16_t> order;               // Of the groups.
    std::array<DigitSet, 3 * kMaxSize> given;  // By unit.
  };

  // Blanks a given of the start, or puts it back.
  void Toggle(Puzzle& puzzle, Work& work, uint32_t cell) const;

  // Adds a job for each way in which a second solution could differ.
  void Blank(Puzzle& puzzle, Work& work, std::span<const uint32_t> group);

  Puzzle RandomBoxes(Random& random) const;

  int size_;
  Shape shape_;
  std::vector<std::vector<uint32_t>> groups_;
  std::vector<std::array<size_t, 3>> units_;  // By cell.
  std::vector<Work> works_;
  std::vector<Job> jobs_;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_BITBOARD_SUDOKU_MINIMIZER_H_

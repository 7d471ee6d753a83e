// The work that the fast Sudoku engines take, and what they give back.
#ifndef BITSOLVE_BITBOARD_SUDOKU_JOBS_H_
#define BITSOLVE_BITBOARD_SUDOKU_JOBS_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bitsolve/core/meter.h"
#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// One of many puzzles, most of which are quick.
struct Job {
  static constexpr uint32_t kNoCell = ~uint32_t{0};

  const Puzzle* puzzle = nullptr;
  Grid* first = nullptr;  // If not null, gets the first solution.

  // One candidate to leave out, in a cell that is blank.
  uint32_t barred_cell = kNoCell;
  uint8_t barred_digit = 0;

  // If the job took too long, or the meter gave up, it is not finished and the
  // rest means nothing.
  bool finished = false;
  uint64_t solutions = 0;  // The limit at most.
};

// A part of a search, as each cell's candidates or in an engine's own form. The
// engine's choices depend on nothing else, so its order of solutions is the
// same however the search is cut.
using Subtree = std::vector<uint32_t>;

// Which solutions are wanted as grids, and not just counted.
enum class Keep { kNone, kFirst, kAll };

// A subtree, searched for a while.
struct Exploration {
  Subtree root;
  uint64_t solutions = 0;
  std::vector<Grid> kept = {};     // In depth-first order.
  std::vector<Subtree> rest = {};  // What is left, in the same order.
};

// An engine's tables for one thread. A node is a subtree's root or a guess.
class Engine {
 public:
  virtual ~Engine() = default;

  // Looks for `limit` solutions of each job. All are of the engine's size.
  virtual void Try(std::span<Job> jobs, uint64_t limit, Meter& meter) = 0;

  // The whole search of a puzzle.
  virtual Subtree Root(const Puzzle& puzzle) const = 0;

  // Searches each root until `limit` solutions or about `budget` nodes.
  virtual void Explore(std::span<Exploration> explorations, uint64_t limit,
                       uint64_t budget, Keep keep, Meter& meter) = 0;

  // How many roots keep Explore busy.
  virtual size_t width() const = 0;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_BITBOARD_SUDOKU_JOBS_H_

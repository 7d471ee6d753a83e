// Spreads one puzzle's long search over lanes and threads.
#ifndef BITSOLVE_PARALLEL_SUDOKU_LONG_SEARCH_H_
#define BITSOLVE_PARALLEL_SUDOKU_LONG_SEARCH_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "bitsolve/bitboard/sudoku/jobs.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/sudoku/textbook.h"

namespace bitsolve::sudoku {

using NewEngine = std::function<std::unique_ptr<Engine>()>;

struct LongSearch {
  uint64_t limit = 0;
  Keep keep = Keep::kNone;
  int threads = 1;
  double share = 0;  // Of the run's progress.
};

struct LongResult {
  uint64_t solutions = 0;  // The limit at most.
  int threads = 1;
};

// Searches with `engine` and, once that takes a while, with a new one on each
// thread. `found` gets the solutions to keep, one call at a time, in
// depth-first order. Returns nothing if the run stopped or `found` returned
// false.
std::optional<LongResult> SearchLong(const Puzzle& puzzle,
                                     const LongSearch& search, Engine& engine,
                                     const NewEngine& new_engine, Run& run,
                                     Found found);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_PARALLEL_SUDOKU_LONG_SEARCH_H_

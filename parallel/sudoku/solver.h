// Runs any Sudoku engine in two steps: a quick try of many jobs, then each job
// that is left to its end.
#ifndef BITSOLVE_PARALLEL_SUDOKU_SOLVER_H_
#define BITSOLVE_PARALLEL_SUDOKU_SOLVER_H_

#include <cstdint>
#include <memory>
#include <span>

#include "bitsolve/bitboard/sudoku/jobs.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/sudoku/textbook.h"
#include "bitsolve/parallel/sudoku/long_search.h"

namespace bitsolve::sudoku {

// One of the two is set.
struct Method {
  void (*textbook)(const Puzzle& puzzle, Meter& meter, Found found) = nullptr;
  NewEngine new_engine = nullptr;
};

// Holds one thread's tables. Nodes go to the run's progress.
class Solver {
 public:
  Solver(Method method, Run& run);

  // Finishes the jobs that are quick. A textbook search finishes none.
  void Try(std::span<Job> jobs, uint64_t limit);

  // These return the threads that they used, or 0 if they had to give up.

  // Finishes a job, whatever it takes.
  int Finish(Job& job, uint64_t limit, int threads, double share);

  // Hands `found` the job's solutions, in the engine's order.
  int List(Job& job, uint64_t limit, int threads, double share, Found found);

  // Finishes all the jobs on this thread.
  bool Decide(std::span<Job> jobs, uint64_t limit);

 private:
  int Search(Job& job, const LongSearch& search, Found found);

  Method method_;
  Run& run_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_PARALLEL_SUDOKU_SOLVER_H_

// One Sudoku call's engine, threads and run.
#ifndef BITSOLVE_API_INTERNAL_SUDOKU_CALL_H_
#define BITSOLVE_API_INTERNAL_SUDOKU_CALL_H_

#include <atomic>
#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/parallel/ordered_stream.h"
#include "bitsolve/parallel/sudoku/solver.h"

namespace bitsolve::sudoku {

inline constexpr uint64_t kNoLimit = ~uint64_t{0};

class Call {
 public:
  enum Takes { kNeither = 0, kLimit = 1, kSeed = 2 };

  Call(const Options& options, Takes takes);

  // Checks the options, and picks the engine for grids of this size.
  absl::Status Choose(int size);

  // All below require that Choose has succeeded.
  Solver NewSolver() { return {method_, run_}; }
  int threads() const { return threads_; }

  // Finishes a job on all threads, or says why not.
  absl::Status Finish(Solver& solver, Job& job, uint64_t limit, double share);

  // Lists a job's solutions on all threads. It is no error if `found` ends
  // that.
  absl::Status List(Solver& solver, Job& job, uint64_t limit, double share,
                    Found found);

  absl::Status RunStream(StreamSpec spec);

  // Why the work was stopped, or OK if it was not.
  absl::Status Stopped() const;

  const Options& options() const { return options_; }
  const Stop& stop() const { return run_.stop; }
  void Advance(double share) const { run_.progress->AddFraction(share); }

  // Without the times.
  Stats stats() const;

 private:
  const Options& options_;
  Takes takes_;
  Progress own_progress_;  // Counts the nodes if the caller has none.
  Run run_;
  Method method_;
  Stats stats_;
  int threads_ = 1;
  int threads_used_ = 1;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_API_INTERNAL_SUDOKU_CALL_H_

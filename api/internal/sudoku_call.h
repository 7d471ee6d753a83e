// One Sudoku call's engine, threads and run.
#ifndef BITSOLVE_API_INTERNAL_SUDOKU_CALL_H_
#define BITSOLVE_API_INTERNAL_SUDOKU_CALL_H_

#include <cstdint>

#include "bitsolve/api/internal/stream_call.h"
#include "bitsolve/parallel/sudoku/solver.h"

namespace bitsolve::sudoku {

inline constexpr uint64_t kNoLimit = ~uint64_t{0};

class Call : public internal::StreamCall {
 public:
  using StreamCall::StreamCall;

  // Checks the options, and picks the engine for grids of this size.
  absl::Status Choose(int size);

  // All below require that Choose has succeeded.
  Solver NewSolver() { return {method_, run()}; }

  // Finishes a job on all threads, or says why not.
  absl::Status Finish(Solver& solver, Job& job, uint64_t limit, double share);

  // Lists a job's solutions on all threads. It is no error if `found` ends
  // that.
  absl::Status List(Solver& solver, Job& job, uint64_t limit, double share,
                    Found found);

 private:
  Method method_;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_API_INTERNAL_SUDOKU_CALL_H_

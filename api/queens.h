// N-Queens: the ways to put n queens on an n x n board, none attacking another.
//
//   absl::StatusOr<bitsolve::CountResult> result =
//       bitsolve::queens::CountSolutions(18);
//   if (result.ok()) std::cout << result->count << "\n";
#ifndef BITSOLVE_API_QUEENS_H_
#define BITSOLVE_API_QUEENS_H_

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/queens/size.h"

namespace bitsolve::queens {

// The engines beside "auto", from the slowest to the fastest.
std::vector<EngineInfo> Engines();

// The exact number of solutions, for n from 0 to kMaxCountSize.
absl::StatusOr<CountResult> CountSolutions(int n, const Options& options = {});

// The number of solutions up to rotation and reflection.
absl::StatusOr<CountResult> CountUnique(int n, const Options& options = {});

// The same from a total that is known, as from ledgers. It counts only the
// symmetric solutions, and takes the threads, timeout, stop and progress from
// the options of the total.
absl::StatusOr<CountResult> UniqueFromTotal(int n, const CountResult& total,
                                            const Options& options = {});

struct Estimate {
  double core_seconds = 0;
  double standard_error = 0;  // Of the sampling; a busy machine adds its own.
  uint64_t samples = 0;
  Stats stats;
};

// How long the "split" engine would take to count n on one core of this
// machine. It times random pieces of that work, on one thread, for `duration`
// or as long as the whole count would take, and at least eight pieces.
absl::StatusOr<Estimate> EstimateCount(int n, Seconds duration = Seconds(10),
                                       const Options& options = {});

}  // namespace bitsolve::queens

#endif  // BITSOLVE_API_QUEENS_H_

// Runs one function on several threads. All of the project's OpenMP is here.
#ifndef BITSOLVE_PARALLEL_RUNNER_H_
#define BITSOLVE_PARALLEL_RUNNER_H_

#include "absl/functional/function_ref.h"
#include "bitsolve/core/stop.h"

namespace bitsolve {

// Calls `work` once on each of up to `threads` threads, and returns how many
// there were: OpenMP may grant fewer. If a call throws, requests `stop` for the
// others, and throws the same once all have ended.
int RunOnThreads(int threads, Stop& stop, absl::FunctionRef<void()> work);

// OMP_NUM_THREADS if it is set, else the cores that this process may use.
int DefaultThreads();

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_RUNNER_H_

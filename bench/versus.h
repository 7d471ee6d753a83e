// Times another program beside ours, with hyperfine.
#ifndef BITSOLVE_BENCH_VERSUS_H_
#define BITSOLVE_BENCH_VERSUS_H_

#include <optional>
#include <string>

#include "bitsolve/bench/record.h"
#include "bitsolve/bench/workload.h"

namespace bitsolve::bench {

// `command` is for a shell, and gets the input on standard input and as {}.
// Both programs are held to one core. Nothing if the answer of the other is
// wrong, and then nothing is timed.
std::optional<Contest> RunContest(const Workload& workload,
                                  const std::string& command, int rounds);

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_VERSUS_H_

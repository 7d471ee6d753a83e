// Times workloads with Google Benchmark.
#ifndef BITSOLVE_BENCH_SUITE_H_
#define BITSOLVE_BENCH_SUITE_H_

#include <string>
#include <vector>

#include "bitsolve/bench/launcher.h"
#include "bitsolve/bench/workload.h"

namespace bitsolve::bench {

struct Effort {
  int repetitions;
  double least_seconds;  // For each repetition.
};

struct Measured {
  std::string record;               // As JSON.
  std::vector<std::string> faults;  // Of the benchmarks that failed.
};

// `filter` is a regular expression for the benchmarks' names.
Measured Measure(const Workloads& workloads, const std::string& filter,
                 Effort effort, const Launcher& launcher);

// A line "WORKLOAD ENGINE ISA INPUT NODES" for each rung on one thread whose
// nodes don't depend on the machine.
std::string Signatures(const Workloads& workloads);

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_SUITE_H_

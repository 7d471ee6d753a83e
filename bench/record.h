// The raw records of a run of the suite, and of runs beside other programs.
// docs/benchmarks.md gives their format. A file that is none is thrown out.
#ifndef BITSOLVE_BENCH_RECORD_H_
#define BITSOLVE_BENCH_RECORD_H_

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "bitsolve/bench/workload.h"

namespace bitsolve::bench {

// The repetitions of one benchmark.
struct Series {
  std::string name;  // As "queens-count-18/library/split/avx2/t1".
  std::string workload;
  bool process = false;
  std::string engine;
  std::string isa;  // Empty for an engine with no vectors.
  int threads = 1;
  std::string input;  // Its fingerprint.
  std::string error;
  std::vector<double> seconds;
  double nodes = 0;
  double peak_megabytes = 0;
};

// One workload, timed in turns as our process and as another program's.
struct Contest {
  std::string workload;
  std::string peer;
  std::string build;  // Ours.
  std::string cpu;
  std::vector<double> ours;
  std::vector<double> theirs;
};

struct Record {
  std::map<std::string, std::string> context;
  std::map<std::string, std::string> titles;  // By workload.
  std::vector<Series> series;                 // In the order of the suite.
};

// Adds this build and machine to Google Benchmark's JSON, and drops what is
// derived or names the host.
std::string FinishRecord(const std::string& json, const Workloads& workloads);

Record ReadRecord(const std::string& path);

// None if there is no such file.
std::vector<Contest> ReadContests(const std::string& path);
void WriteContests(const std::string& path,
                   const std::vector<Contest>& contests);

// The times of each command in the JSON that hyperfine exports.
std::vector<std::vector<double>> ReadHyperfine(const std::string& path);

std::string CpuName();

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_RECORD_H_

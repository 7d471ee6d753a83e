// A workload that is ready to run, and the ways in which it is run.
#ifndef BITSOLVE_BENCH_JOB_H_
#define BITSOLVE_BENCH_JOB_H_

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bitsolve/bench/files.h"
#include "bitsolve/bench/workload.h"

namespace bitsolve::bench {

struct Rung {
  // As in "library/split/avx2/t1".
  std::string Name() const;
  Options options() const;

  bool process = false;
  std::string engine = "auto";
  std::optional<Isa> isa = {};
  int threads = 1;
};

// The ladder through the library, and then the process.
std::vector<Rung> RungsOf(const Workload& workload);

class Job {
 public:
  // Makes the input. Both arguments must outlive it.
  Job(const Workload& workload, const ScratchFolder& folder);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  const Workload& workload() const { return workload_; }

  // Tells one input from another.
  const std::string& fingerprint() const { return fingerprint_; }

  // Leaves the answer in `text`, and sets `seconds` to the time of the call.
  absl::StatusOr<Stats> Run(const Options& options, std::string& text,
                            double& seconds) const;

  bool IsRight(Text answer);

  // With the paths of the files in place of {} and {2}. {new} is a path with no
  // file, and {text} is the input itself.
  std::string Fill(Text pattern) const;

  // The words that run `bitsolve` on it.
  std::vector<std::string> Command(int threads) const;

 private:
  const Workload& workload_;
  std::string path_;
  Files files_;
  Call call_;
  std::string fingerprint_;
  std::set<size_t> right_answers_;  // Hashes, so that each is checked once.
};

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_JOB_H_

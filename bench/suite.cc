#include "bitsolve/bench/suite.h"

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bitsolve/api/info.h"
#include "bitsolve/bench/job.h"
#include "bitsolve/bench/record.h"

namespace bitsolve::bench {
namespace {

// The library's own summaries may be NaN, which is not JSON.
class RunsOnly : public benchmark::JSONReporter {
 public:
  void ReportRuns(const std::vector<Run>& reports) override {
    if (reports.front().run_type == Run::RT_Iteration)
      JSONReporter::ReportRuns(reports);
  }
};

class Suite {
 public:
  explicit Suite(const Launcher& launcher) : launcher_(launcher) {}

  void Time(benchmark::State& state, const Workload& workload,
            const Rung& rung) {
    if (isatty(STDERR_FILENO) == 1)
      std::cerr << "\r\033[K" << workload.name << "/" << rung.Name();
    std::unique_ptr<Job>& job = jobs_[workload.name];
    if (job == nullptr) job = std::make_unique<Job>(workload, folder_);
    state.SetLabel(job->fingerprint());
    while (state.KeepRunning()) {
      absl::Status status = rung.process ? RunProcess(state, *job, rung)
                                         : RunLibrary(state, *job, rung);
      if (status.ok() && !job->IsRight(answer_))
        status = absl::DataLossError("the answer is wrong");
      if (status.ok()) continue;
      state.SkipWithError(std::string(status.message()).c_str());
      faults_.insert(absl::StrCat(workload.name, "/", rung.Name(), ": ",
                                  status.message()));
      return;
    }
  }

  std::vector<std::string> faults() const {
    return {faults_.begin(), faults_.end()};
  }

 private:
  absl::Status RunLibrary(benchmark::State& state, const Job& job,
                          const Rung& rung) {
    double seconds = 0;
    const absl::StatusOr<Stats> stats =
        job.Run(rung.options(), answer_, seconds);
    if (!stats.ok()) return stats.status();
    state.SetIterationTime(seconds);
    state.counters["nodes"] = static_cast<double>(stats->nodes);
    if (stats->isa.has_value())
      state.SetLabel(absl::StrCat(job.fingerprint(), " ", Name(*stats->isa)));
    return absl::OkStatus();
  }

  absl::Status RunProcess(benchmark::State& state, const Job& job,
                          const Rung& rung) {
    const std::string output = folder_ / "answer";
    const Finished finished = launcher_.Run(job.Command(rung.threads), output);
    if (finished.exit_code != 0 && finished.exit_code != 1) {
      return absl::InternalError(
          absl::StrCat(ProgramPath(), " ended with ", finished.exit_code));
    }
    answer_.clear();
    answer_ += ReadFile(output);  // A move would drop its pages.
    state.SetIterationTime(finished.seconds);
    state.counters["peak_megabytes"] = finished.peak_megabytes;
    return absl::OkStatus();
  }

  const Launcher& launcher_;
  ScratchFolder folder_;
  std::map<std::string, std::unique_ptr<Job>> jobs_;
  std::string answer_;  // One for all, so that its pages are not timed again.
  std::set<std::string> faults_;
};

}  // namespace

Measured Measure(const Workloads& workloads, const std::string& filter,
                 Effort effort, const Launcher& launcher) {
  // The library takes this setting only as a flag.
  std::string program = "bitsolve-bench";
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> flags = {program.data(), interleave.data()};
  int count = static_cast<int>(flags.size());
  benchmark::Initialize(&count, flags.data());

  Suite suite(launcher);
  for (const Workload& workload : workloads) {
    for (const Rung& rung : RungsOf(workload)) {
      auto* const entry = benchmark::RegisterBenchmark(
          absl::StrCat(workload.name, "/", rung.Name()).c_str(),
          [&, rung](benchmark::State& state) {
            suite.Time(state, workload, rung);
          });
      entry->UseManualTime()->Repetitions(effort.repetitions);
      effort.least_seconds > 0 ? entry->MinTime(effort.least_seconds)
                               : entry->Iterations(1);
    }
  }
  std::ostringstream json;
  RunsOnly reporter;
  reporter.SetOutputStream(&json);
  const size_t matched = benchmark::RunSpecifiedBenchmarks(&reporter, filter);
  if (isatty(STDERR_FILENO) == 1) std::cerr << "\r\033[K";
  if (matched == 0)
    throw std::invalid_argument("no benchmark matches " + filter);
  return {FinishRecord(json.str(), workloads), suite.faults()};
}

std::string Signatures(const Workloads& workloads) {
  const ScratchFolder folder;
  std::string lines;
  for (const Workload& workload : workloads) {
    if (!workload.signature) continue;
    Job job(workload, folder);
    // Returns whether the engine has a choice of instruction set.
    const auto add = [&](const std::string& engine, std::optional<Isa> isa) {
      std::string answer;
      double seconds = 0;
      const Stats stats =
          job.Run({.engine = engine, .threads = 1, .isa = isa}, answer, seconds)
              .value();
      if (!job.IsRight(answer))
        throw std::runtime_error(workload.name + ": the answer is wrong");
      absl::StrAppendFormat(&lines, "%s %s %s %s %d\n", workload.name,
                            stats.engine,
                            stats.isa.has_value() ? Name(*stats.isa) : "any",
                            job.fingerprint(), stats.nodes);
      return stats.isa.has_value();
    };
    const std::vector<Isa> isas = GetInfo().isas;  // The default is first.
    for (const std::string& engine : workload.ladder) {
      if (!add(engine, std::nullopt)) continue;
      for (size_t i = 1; i < isas.size(); ++i) add(engine, isas[i]);
    }
  }
  return lines;
}

}  // namespace bitsolve::bench

#include "bitsolve/bench/versus.h"

#include <sched.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "bitsolve/api/info.h"
#include "bitsolve/bench/job.h"
#include "bitsolve/bench/launcher.h"
#include "bitsolve/bench/statistics.h"

namespace bitsolve::bench {
namespace {

std::string Quoted(Text word) {
  return absl::StrCat("'", absl::StrReplaceAll(word, {{"'", R"('\'')"}}), "'");
}

// Children inherit both.
void KeepToOneCore() {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(static_cast<size_t>(sched_getcpu()), &cores);
  if (sched_setaffinity(0, sizeof cores, &cores) != 0)
    throw std::runtime_error("cannot keep to one core");
  setenv("OMP_NUM_THREADS", "1", 1);
}

}  // namespace

std::optional<Contest> RunContest(const Workload& workload,
                                  const std::string& command, int rounds) {
  if (workload.command.empty() || absl::StrContains(workload.command, "{new}"))
    throw std::invalid_argument(workload.name + " is not for other programs");
  const ScratchFolder folder;
  Job job(workload, folder);
  KeepToOneCore();
  const Launcher quiet;  // hyperfine warns of outliers, which a median ignores.
  const std::string answer = folder / "answer";
  const auto script = [&](Text line) {
    return absl::StrCat("exec <", Quoted(job.Fill("{}")), " >", Quoted(answer),
                        "; ", line);
  };
  const std::array scripts = {
      script(absl::StrJoin(
          job.Command(1), " ",
          [](std::string* out, Text word) { *out += Quoted(word); })),
      script(job.Fill(command))};
  const auto is_right = [&](const std::string& line, double& seconds) {
    seconds = std::max(seconds, RunProgram({"sh", "-c", line}).seconds);
    return job.IsRight(ReadFile(answer));
  };
  double slower = 0;
  if (!is_right(scripts[0], slower))
    throw std::runtime_error("our own answer is wrong");
  if (!is_right(scripts[1], slower)) return std::nullopt;

  Contest contest = {workload.name, "", std::string(GetInfo().build),
                     CpuName(),     {}, {}};
  const int runs = std::clamp(static_cast<int>(0.3 / slower), 1, 50);
  // Both times include a shell's start. hyperfine could subtract that, but
  // might leave nothing of a short run.
  for (int round = 0; round < rounds; ++round) {
    const Finished timed = quiet.Run(
        {"hyperfine", "--shell=none", "--style=none", "--ignore-failure",
         absl::StrCat("--runs=", runs), "--prepare=rm -f " + Quoted(answer),
         "--export-json=" + (folder / "times"), "sh -c " + Quoted(scripts[0]),
         "sh -c " + Quoted(scripts[1])},
        folder / "log");
    if (timed.exit_code != 0) throw std::runtime_error("cannot run hyperfine");
    if (!job.IsRight(ReadFile(answer))) return std::nullopt;
    const auto times = ReadHyperfine(folder / "times");
    contest.ours.push_back(Median(times.at(0)));
    contest.theirs.push_back(Median(times.at(1)));
  }
  return contest;
}

}  // namespace bitsolve::bench

#include "bitsolve/bench/job.h"

#include <algorithm>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/info.h"
#include "bitsolve/bench/launcher.h"
#include "bitsolve/core/digest.h"

namespace bitsolve::bench {
namespace {

size_t HashOf(Text text) {
  return std::hash<std::string_view>()({text.data(), text.size()});
}

}  // namespace

std::string Rung::Name() const {
  return absl::StrCat(process ? "process/" : "library/", engine, "/",
                      isa.has_value() ? bitsolve::Name(*isa) : "default", "/t",
                      threads);
}

Options Rung::options() const {
  return {.engine = engine, .threads = threads, .isa = isa};
}

std::vector<Rung> RungsOf(const Workload& workload) {
  const Info info = GetInfo();
  std::vector<Rung> rungs;
  rungs.reserve(workload.ladder.size());
  for (const std::string& engine : workload.ladder)
    rungs.push_back({.engine = engine});
  const Rung best = rungs.back();
  for (size_t i = 1; workload.vectors && i < info.isas.size(); ++i) {
    rungs.insert(rungs.end() - static_cast<ptrdiff_t>(i),
                 {.engine = best.engine, .isa = info.isas[i]});
  }
  for (int threads = 1; workload.threads && threads < info.threads;) {
    threads = std::min(2 * threads, info.threads);
    rungs.push_back({.engine = best.engine, .threads = threads});
  }
  if (workload.command.empty()) return rungs;
  rungs.push_back({.process = true});
  if (workload.threads && info.threads > 1)
    rungs.push_back({.process = true, .threads = info.threads});
  return rungs;
}

Job::Job(const Workload& workload, const ScratchFolder& folder)
    : workload_(workload),
      path_(folder / workload.name),
      files_(workload.make()),
      call_(workload.prepare(files_)),
      fingerprint_(
          Sha256(absl::StrCat(workload.command, "\n",
                              workload.same_files ? Text(files_.input) : "",
                              "\n", files_.second))
              .substr(0, 12)) {
  WriteFile(path_ + ".1", files_.input);
  WriteFile(path_ + ".2", files_.second);
}

absl::StatusOr<Stats> Job::Run(const Options& options, std::string& text,
                               double& seconds) const {
  text.clear();
  const Sink sink = SinkInto(text);
  const Stopwatch time;
  const absl::StatusOr<Result> result = call_(options, sink);
  seconds = time.WallSeconds();
  if (!result.ok()) return result.status();
  if (result->text) text.append(result->text());
  return result->stats;
}

bool Job::IsRight(Text answer) {
  const size_t hash = HashOf(answer);
  if (right_answers_.contains(hash)) return true;
  if (workload_.check && !workload_.check(files_, answer)) return false;
  if (!workload_.reference.empty()) {
    std::string expected;
    double seconds = 0;
    if (!Run({.engine = workload_.reference}, expected, seconds).ok() ||
        answer != expected)
      return false;
  }
  right_answers_.insert(hash);
  return true;
}

std::string Job::Fill(Text pattern) const {
  std::filesystem::remove(path_ + ".new");
  return absl::StrReplaceAll(pattern, {{"{}", path_ + ".1"},
                                       {"{2}", path_ + ".2"},
                                       {"{new}", path_ + ".new"},
                                       {"{text}", files_.input}});
}

std::vector<std::string> Job::Command(int threads) const {
  std::vector<std::string> words = {ProgramPath()};
  for (const Text word : absl::StrSplit(workload_.command, ' '))
    words.push_back(Fill(word));
  if (workload_.takes_threads)
    words.push_back(absl::StrCat("--threads=", threads));
  return words;
}

}  // namespace bitsolve::bench

#include "bitsolve/bench/record.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/info.h"
#include "bitsolve/bench/files.h"

namespace bitsolve::bench {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Contest, workload, peer, build, cpu, ours,
                                   theirs)

namespace {

using Json = nlohmann::json;

constexpr int kFormatVersion = 1;
constexpr uintmax_t kMaxBytes = 64 << 20;
constexpr int kMaxNesting = 16;

// Returns `read(json)`, with the file's name in any error.
template <class Read>
auto Reading(const std::string& path, const Read& read) {
  try {
    if (std::filesystem::file_size(path) > kMaxBytes)
      throw std::length_error("it is past the limit of 64 MiB");
    return read(Json::parse(ReadFile(path), [](int depth, auto, const Json&) {
      if (depth > kMaxNesting) throw std::length_error("it is nested too deep");
      return true;
    }));
  } catch (const std::exception& error) {
    throw std::invalid_argument(
        absl::StrCat(path, " is no record that can be read: ", error.what()));
  }
}

void CheckVersion(const Json& json) {
  if (json.value("bitsolve_format", 0.0) > kFormatVersion)
    throw std::domain_error("a newer release wrote it");
}

// Google Benchmark puts its settings after the name that it was given.
std::vector<std::string> PartsOfName(const std::string& name) {
  std::vector<std::string> parts = absl::StrSplit(name, '/');
  std::erase_if(parts, [](const std::string& part) {
    return absl::StartsWith(part, "min_time:") ||
           absl::StartsWith(part, "iterations:") ||
           absl::StartsWith(part, "repeats:") || part == "manual_time";
  });
  return parts;
}

void AddRun(const Json& run, Series& series) {
  std::vector<std::string> parts = PartsOfName(run.at("name"));
  series.name = absl::StrJoin(parts, "/");
  parts.resize(5, "t1");
  series.workload = parts[0];
  series.process = parts[1] == "process";
  series.engine = parts[2];
  if (!absl::SimpleAtoi(absl::StripPrefix(parts[4], "t"), &series.threads))
    series.threads = 1;
  const std::pair<std::string, std::string> label =
      absl::StrSplit(run.value("label", ""), ' ');
  std::tie(series.input, series.isa) = label;
  if (run.value("error_occurred", false)) {
    series.error = run.value("error_message", "it failed");
    return;
  }
  const std::map<std::string, double> units = {
      {"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  series.seconds.push_back(run.at("real_time").get<double>() *
                           units.at(run.at("time_unit")));
  if (!(series.seconds.back() > 0))
    throw std::domain_error("a time is not above 0");
  series.nodes = run.value("nodes", 0.0);
  series.peak_megabytes =
      std::max(series.peak_megabytes, run.value("peak_megabytes", 0.0));
}

}  // namespace

std::string FinishRecord(const std::string& json, const Workloads& workloads) {
  Json record = Json::parse(json);
  Json& context = record.at("context");
  for (const char* key : {"host_name", "executable", "library_build_type"})
    context.erase(key);
  const Info info = GetInfo();
  context.update({{"bitsolve_format", kFormatVersion},
                  {"workloads_version", absl::StrCat(kWorkloadsVersion)},
                  {"version", std::string(info.version)},
                  {"commit", std::string(info.commit)},
                  {"compiler", std::string(info.compiler)},
                  {"flags", BITSOLVE_FLAGS},
                  {"cpu", CpuName()},
                  {"isa", std::string(Name(info.isas.front()))},
                  {"threads", absl::StrCat(info.threads)}});
  for (const Workload& workload : workloads)
    context["titles"][workload.name] = workload.title;
  std::multimap<int, std::string> runs;
  for (Json& run : record.at("benchmarks")) {
    const int place = run.at("family_index");
    run["name"] = absl::StrJoin(PartsOfName(run.at("name")), "/");
    // The CPU time would include the checks.
    for (const char* key : {"family_index", "per_family_instance_index",
                            "run_name", "repetitions", "threads", "cpu_time"})
      run.erase(key);
    runs.emplace(place, run.dump());
  }
  return absl::StrCat(
      "{\"context\": ", context.dump(1), ",\n\"benchmarks\": [\n",
      absl::StrJoin(
          runs, ",\n",
          [](std::string* out, const auto& run) { *out += run.second; }),
      "\n]}\n");
}

Record ReadRecord(const std::string& path) {
  return Reading(path, [](const Json& json) {
    Record record;
    const Json& context = json.at("context");
    CheckVersion(context);
    for (const auto& item : context.items()) {
      if (item.value().is_string()) record.context[item.key()] = item.value();
    }
    record.titles = context.value("titles", record.titles);
    std::map<std::string, size_t> places;
    for (const Json& run : json.at("benchmarks")) {
      if (run.value("run_type", "iteration") != "iteration") continue;
      const size_t place =
          places.try_emplace(run.at("name"), places.size()).first->second;
      record.series.resize(places.size());
      AddRun(run, record.series[place]);
    }
    return record;
  });
}

std::vector<Contest> ReadContests(const std::string& path) {
  if (!std::filesystem::exists(path)) return {};
  return Reading(path, [](const Json& json) {
    CheckVersion(json);
    return json.at("contests").get<std::vector<Contest>>();
  });
}

void WriteContests(const std::string& path,
                   const std::vector<Contest>& contests) {
  const Json json = {{"bitsolve_format", kFormatVersion},
                     {"contests", contests}};
  WriteFile(path, json.dump(1) + "\n");
}

std::vector<std::vector<double>> ReadHyperfine(const std::string& path) {
  return Reading(path, [](const Json& json) {
    std::vector<std::vector<double>> times;
    for (const Json& result : json.at("results"))
      times.push_back(result.at("times"));
    return times;
  });
}

std::string CpuName() {
  const std::string text = ReadFile("/proc/cpuinfo");
  std::map<Text, Text> facts;
  for (const Text line : LinesOf(text)) {
    const std::pair<Text, Text> fact =
        absl::StrSplit(line, absl::MaxSplits(':', 1));
    facts.emplace(absl::StripAsciiWhitespace(fact.first),
                  absl::StripAsciiWhitespace(fact.second));
  }
  if (!facts.contains("model name")) return "an unnamed CPU";
  // A virtual machine may give one name to several generations.
  return absl::StrCat(facts["model name"], " (family ", facts["cpu family"],
                      ", model ", facts["model"], ")");
}

}  // namespace bitsolve::bench

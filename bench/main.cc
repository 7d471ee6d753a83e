// The program `bitsolve-bench`.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <stdexcept>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "bitsolve/bench/compare.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/report.h"
#include "bitsolve/bench/statistics.h"
#include "bitsolve/bench/suite.h"
#include "bitsolve/bench/versus.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::bench {
namespace {

struct Arguments {
  std::vector<std::string> names;
  std::string data;
  std::string filter = ".";
  std::filesystem::path folder = "bitsolve-results";
  bool quick = false;
  bool once = false;
  int repetitions = 0;
  std::string first;
  std::string second;
  std::string peer;
  double threshold = 10;
};

// A name picks a workload, or all that start with it and a hyphen.
Workloads Chosen(const Arguments& arguments) {
  Workloads all = AllWorkloads(arguments.data);
  const auto picks = [](const std::string& name, const Workload& workload) {
    return absl::StartsWith(workload.name + "-", name + "-");
  };
  for (const std::string& name : arguments.names) {
    if (std::ranges::none_of(
            all, [&](const Workload& each) { return picks(name, each); }))
      throw std::invalid_argument("no workload is called " + name +
                                  "; see 'list'");
  }
  std::erase_if(all, [&](const Workload& workload) {
    return (arguments.quick && workload.size == Size::kTenfold) ||
           (!arguments.names.empty() &&
            std::ranges::none_of(arguments.names, [&](const std::string& name) {
              return picks(name, workload);
            }));
  });
  return all;
}

// An earlier record took long to make, so it is kept under a number.
std::filesystem::path FreeName(const std::filesystem::path& folder) {
  for (int number = 1;; ++number) {
    std::filesystem::path path =
        folder / absl::StrFormat("bench.%d.json", number);
    if (!std::filesystem::exists(path)) return path;
  }
}

int Report(const Arguments& arguments) {
  const std::filesystem::path& folder = arguments.folder;
  WriteReport(ReadRecord(folder / "bench.json"),
              ReadContests(folder / "peers.json"), folder);
  std::cout << (folder / "README.md").string() << "\n";
  return 0;
}

int Run(const Arguments& arguments) {
  const Launcher launcher;
  Effort effort = arguments.quick ? Effort{5, 0.005} : Effort{9, 0.03};
  if (arguments.once) effort = {1, 0};
  if (arguments.repetitions > 0) effort.repetitions = arguments.repetitions;
  const Workloads workloads = Chosen(arguments);
  std::filesystem::create_directories(arguments.folder);
  const Measured measured =
      Measure(workloads, arguments.filter, effort, launcher);
  const std::filesystem::path record = arguments.folder / "bench.json";
  if (std::filesystem::exists(record))
    std::filesystem::rename(record, FreeName(arguments.folder));
  WriteFile(record, measured.record);
  for (const std::string& fault : measured.faults) std::cerr << fault << "\n";
  Report(arguments);
  return measured.faults.empty() ? 0 : 1;
}

int List(const Arguments& arguments) {
  for (const Workload& workload : Chosen(arguments)) {
    std::cout << absl::StrFormat("%-28s %s\n", workload.name, workload.title);
    if (!workload.command.empty())
      std::cout << absl::StrFormat("%-28s   bitsolve %s\n", "",
                                   workload.command);
  }
  return 0;
}

int Sign(const Arguments& arguments) {
  std::cout << Signatures(Chosen(arguments));
  return 0;
}

int CompareFiles(const Arguments& arguments) {
  const Comparison comparison =
      Compare(ReadRecord(arguments.first), ReadRecord(arguments.second),
              arguments.threshold / 100);
  std::cout << comparison.table;
  return comparison.worse ? 1 : 0;
}

int Versus(const Arguments& arguments) {
  const Workloads all = AllWorkloads(arguments.data);
  const auto workload =
      std::ranges::find(all, arguments.first, &Workload::name);
  if (workload == all.end())
    throw std::invalid_argument("no workload is called " + arguments.first +
                                "; see 'list'");
  const std::string path = arguments.folder / "peers.json";
  std::vector<Contest> contests = ReadContests(path);
  std::optional<Contest> contest =
      RunContest(*workload, arguments.second,
                 arguments.repetitions > 0 ? arguments.repetitions : 9);
  if (!contest.has_value()) {
    std::cerr << "bitsolve-bench: its answer is wrong, or is not in the plain "
                 "format of 'bitsolve "
              << workload->command << "'\n";
    return 1;
  }
  std::cout << "Both answers are right.\nbitsolve   "
            << MedianText(contest->ours) << "\nthe other  "
            << MedianText(contest->theirs)
            << "\nits time / ours, with quartiles: " << LeadText(*contest)
            << "\n";
  if (arguments.peer.empty()) return 0;
  contest->peer = arguments.peer;
  std::erase_if(contests, [&](const Contest& old) {
    return old.workload == contest->workload && old.peer == contest->peer;
  });
  contests.push_back(*contest);
  std::filesystem::create_directories(arguments.folder);
  WriteContests(path, contests);
  return 0;
}

int Main(int argc, char** argv) {
  Arguments arguments;
  int exit_code = 0;
  CLI::App app("Reference timings of bitsolve", "bitsolve-bench");
  app.require_subcommand(0, 1);
  const auto add = [&](const char* name, const char* summary,
                       int (*run)(const Arguments&)) {
    return app.add_subcommand(name, summary)->callback([&, run] {
      exit_code = run(arguments);
    });
  };
  CLI::App* const list = add("list", "List the workloads", List);
  CLI::App* const sign =
      add("signature", "Print each engine's node counts", Sign);
  CLI::App* const report =
      add("report", "Write a folder's report and charts again", Report);
  CLI::App* const compare =
      add("compare", "Compare two records; exit 1 on a slowdown", CompareFiles);
  CLI::App* const versus =
      add("versus", "Time another program beside bitsolve", Versus);
  for (CLI::App* each : {&app, list, sign})
    each->add_option("NAME", arguments.names,
                     "Puzzles or workloads (default: all)");
  for (CLI::App* each : {&app, list, versus})
    each->add_option("--data", arguments.data, "The folder of public sets")
        ->check(CLI::ExistingDirectory);
  for (CLI::App* each : {&app, report, versus})
    each->add_option("--out", arguments.folder,
                     "The folder of results (default: bitsolve-results)");
  for (CLI::App* each : {&app, versus})
    each->add_option("--repetitions", arguments.repetitions, "Default: 9")
        ->check(CLI::Range(1, 1000));
  app.add_flag("--quick", arguments.quick,
               "Five short repetitions, and no large workloads");
  app.add_flag("--once", arguments.once,
               "Run each benchmark once, to see that it works");
  app.add_option("--filter", arguments.filter,
                 "A regular expression for benchmarks' names");
  compare->add_option("A", arguments.first, "The earlier bench.json")
      ->required();
  compare->add_option("B", arguments.second, "The later one")->required();
  compare
      ->add_option("--threshold", arguments.threshold,
                   "In percent (default: 10)")
      ->check(CLI::NonNegativeNumber);
  versus->add_option("WORKLOAD", arguments.first, "One that 'list' shows")
      ->required();
  versus
      ->add_option("COMMAND", arguments.second,
                   "It gets the input on standard input, and as {}")
      ->required();
  versus->add_option("--name", arguments.peer,
                     "Keep the times in peers.json under this name");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return app.get_subcommands().empty() ? Run(arguments) : exit_code;
}

}  // namespace
}  // namespace bitsolve::bench

int main(int argc, char** argv) {
  try {
    const int exit_code = bitsolve::bench::Main(argc, argv);
    if (!std::cout.flush())
      throw std::runtime_error("cannot write to standard output");
    return exit_code;
  } catch (const std::exception& error) {
    std::cerr << "bitsolve-bench: " << bitsolve::Printable(error.what())
              << "\n";
    return 2;
  }
}

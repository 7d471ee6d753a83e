#include "bitsolve/bench/report.h"

#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "bitsolve/bench/charts.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/statistics.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::bench {
namespace {

// The benchmarks of one workload.
struct Group {
  std::string name;
  std::vector<const Series*> library = {};
  std::vector<const Series*> process = {};

  // The last step on one thread.
  const Series* best() const {
    const Series* last = nullptr;
    for (const Series* series : library)
      last = series->threads == 1 ? series : last;
    return last;
  }
  bool has_ladder() const { return best() != nullptr && best() != library[0]; }
  std::string puzzle() const { return name.substr(0, name.find('-')); }
};

std::vector<Group> GroupsOf(const Record& record) {
  std::vector<Group> groups;
  for (const Series& series : record.series) {
    if (!series.error.empty()) continue;
    if (groups.empty() || groups.back().name != series.workload)
      groups.push_back({series.workload});
    (series.process ? groups.back().process : groups.back().library)
        .push_back(&series);
  }
  return groups;
}

std::string Row(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells)
    absl::StrAppend(&row, " ",
                    absl::StrReplaceAll(XmlText(cell), {{"|", "\\|"}}), " |");
  return row + "\n";
}

// The columns after the first `words` hold figures.
std::string Heading(const std::vector<std::string>& cells, size_t words) {
  std::string rule = "|";
  for (size_t i = 0; i < cells.size(); ++i) rule += i < words ? "---|" : "--:|";
  return absl::StrCat("\n", Row(cells), rule, "\n");
}

std::string StepName(const Series& series) {
  return absl::StrCat(
      series.engine, series.isa.empty() ? "" : ", ", series.isa,
      series.threads > 1 ? absl::StrCat(", ", series.threads, " threads") : "");
}

double Gain(const Series& from, const Series& to) {
  return Median(from.seconds) / Median(to.seconds);
}

std::vector<double> Leads(const Contest& contest) {
  std::vector<double> leads;
  for (size_t i = 0; i < std::min(contest.ours.size(), contest.theirs.size());
       ++i)
    leads.push_back(contest.theirs[i] / contest.ours[i]);
  return leads;
}

class Report {
 public:
  Report(const Record& record, std::filesystem::path folder)
      : record_(record),
        groups_(GroupsOf(record)),
        folder_(std::move(folder)) {}

  void AddMachine() {
    size_t runs = 0;
    std::string faults;
    for (const Series& series : record_.series) {
      runs = std::max(runs, series.seconds.size());
      if (!series.error.empty())
        faults += Row({"FAILED: " + series.name, series.error});
    }
    absl::StrAppend(
        &text_, "# Reference timings\n\nA time is the median of ", runs,
        " interleaved repetitions, ± half their interquartile range. Every "
        "timed\n"
        "answer was checked. The raw record is [bench.json](bench.json), from "
        "which\n"
        "`bitsolve-bench report` writes this page. The manual's "
        "`docs/benchmarks.md` gives the method.\n",
        Heading({"Measured", Context("date")}, 2), Row({"CPU", Context("cpu")}),
        Row({"Instruction set", Context("isa")}),
        Row({"Threads", Context("threads")}),
        Row({"Build",
             absl::StrCat(Context("version"), ", commit ", Context("commit"))}),
        Row({"Compiler",
             absl::StrCat(Context("compiler"), ", ", Context("flags"))}),
        Row({"Workloads", "version " + Context("workloads_version")}), faults);
  }

  void AddGrowth() {
    std::vector<Curve> curves;
    for (const Group& group : groups_) {
      int n = 0;
      if (!absl::SimpleAtoi(absl::StripPrefix(group.name, "queens-count-"), &n))
        continue;
      for (const Series* series : group.library) {
        if (!absl::EndsWith(series->name, "/default/t1") ||
            series->engine == "stack")
          continue;
        auto curve = std::ranges::find(curves, series->engine, &Curve::name);
        if (curve == curves.end())
          curve = curves.insert(curve, {series->engine, {}});
        curve->points.emplace_back(n, Median(series->seconds));
      }
    }
    if (curves.empty() || curves[0].points.size() < 2) return;
    text_ += "\n## Queens: time against N\n";
    DrawCurves(Chart("queens.svg", "Time to count N queens"),
               "Counting N queens, by engine, on one thread",
               "N (the side of the board)", curves);
  }

  void AddPeers(const std::vector<Contest>& contests) {
    if (contests.empty()) return;
    std::string table = Heading({"Workload", "Peer", "Its time", "Our time",
                                 "Times as fast (quartiles)"},
                                2);
    std::set<std::string> builds;
    std::vector<Bar> bars;
    std::map<std::string, size_t> peers;
    for (const Contest& contest : contests) {
      table += Row({contest.workload, contest.peer, MedianText(contest.theirs),
                    MedianText(contest.ours), LeadText(contest)});
      builds.insert(absl::StrCat(contest.build, " on ", contest.cpu));
      const std::string peer = contest.peer.substr(0, contest.peer.find(' '));
      const double lead = Median(Leads(contest));
      bars.push_back({contest.workload, lead,
                      absl::StrCat(RatioText(lead), "× ", peer),
                      peers.try_emplace(peer, peers.size()).first->second});
    }
    absl::StrAppend(&text_,
                    "\n## Beside other programs\n\n"
                    "Whole processes on the same input and one core, timed in "
                    "turns by `bitsolve-bench versus`,\n"
                    "with both answers checked. The raw record is "
                    "[peers.json](peers.json).\n"
                    "Our build: ",
                    XmlText(absl::StrJoin(builds, "; ")), ".\n");
    DrawBars(Chart("peers.svg", "Speed beside other programs"),
             "bitsolve beside other programs, on one core",
             "their time / our time (log scale)", true, bars);
    text_ += table;
  }

  void AddLadders() {
    std::string table =
        Heading({"Workload", "Engine", "Time", "Nodes", "Speed-up"}, 2);
    std::map<std::string, const Group*> drawn;  // Each puzzle's longest.
    for (const Group& group : groups_) {
      if (!group.has_ladder()) continue;
      for (const Series* series : group.library) {
        table += Row({series == group.library[0] ? group.name : "",
                      StepName(*series), MedianText(series->seconds),
                      WholeText(series->nodes),
                      RatioText(Gain(*group.library[0], *series))});
      }
      const Group*& longest = drawn[group.puzzle()];
      if (group.library[0]->engine == "naive" &&
          (longest == nullptr ||
           group.library.size() > longest->library.size()))
        longest = &group;
    }
    if (drawn.empty()) return;
    text_ +=
        "\n## The ladder\n\nEach step from the textbook search to the tuned "
        "kernel, through the "
        "library, on one thread\nunless it says more. A speed-up is over the "
        "first step on the "
        "same input. An engine that\nwould take too long is left out, and "
        "nothing is "
        "extrapolated. Engines differ in what a node is.\n";
    std::vector<Bar> bars;
    size_t colour = 0;
    for (const Group& group : groups_) {
      if (drawn[group.puzzle()] != &group) continue;
      for (const Series* series : group.library) {
        const double gain = Gain(*group.library[0], *series);
        bars.push_back({absl::StrCat(group.name, ": ", StepName(*series)), gain,
                        absl::StrCat(RatioText(gain), "×, ",
                                     TimeText(Median(series->seconds))),
                        colour});
      }
      ++colour;
    }
    if (!bars.empty()) {
      DrawBars(Chart("ladder.svg", "The ladder"), "What each idea is worth",
               "speed-up over the naive engine (log scale)", true, bars);
    }
    text_ += table;
  }

  void AddThreads() {
    std::vector<Bar> bars;
    for (const Group& group : groups_) {
      for (const Series* series : group.library) {
        if (series->threads == 1 || group.best() == nullptr) continue;
        const double gain = Gain(*group.best(), *series);
        bars.push_back(
            {absl::StrCat(group.name, ", ", series->threads, " threads"), gain,
             RatioText(gain) + "×"});
      }
    }
    if (bars.empty()) return;
    text_ += "\n## Threads\n";
    DrawBars(Chart("threads.svg", "Thread scaling"),
             "Thread scaling, through the library", "speed-up over one thread",
             false, bars);
  }

  void AddInterfaces() {
    absl::StrAppend(&text_,
                    "\n## Every feature, through each interface\n\n"
                    "A library call has its input parsed, and leaves its "
                    "answer in memory. It uses the last\n"
                    "step of its ladder if it has one, and else the default "
                    "engine, as a process does. A process\n"
                    "also starts, reads its input and writes a file. Its peak "
                    "memory is on one thread.\n",
                    Heading({"Workload", "What it is", "Library", "Process",
                             "On all threads", "Peak MB"},
                            2));
    for (const Group& group : groups_) {
      const auto title = record_.titles.find(group.name);
      std::vector<std::string> cells = {
          group.name,
          title == record_.titles.end() ? "" : title->second,
          group.best() == nullptr ? "" : MedianText(group.best()->seconds),
          "",
          "",
          ""};
      for (const Series* series : group.process) {
        cells[series->threads == 1 ? 3 : 4] = MedianText(series->seconds);
        if (series->threads == 1) cells[5] = WholeText(series->peak_megabytes);
      }
      text_ += Row(cells);
    }
  }

  void Write() const { WriteFile(folder_ / "README.md", text_); }

 private:
  std::string Context(const std::string& key) const {
    const auto value = record_.context.find(key);
    return value == record_.context.end() ? "unknown" : value->second;
  }

  // Shows it, and returns its path.
  std::string Chart(const std::string& file, const std::string& description) {
    absl::StrAppend(&text_, "\n![", description, "](", file, ")\n");
    return folder_ / file;
  }

  const Record& record_;
  std::vector<Group> groups_;
  std::filesystem::path folder_;
  std::string text_;
};

}  // namespace

void WriteReport(const Record& record, const std::vector<Contest>& contests,
                 const std::filesystem::path& folder) {
  Report report(record, folder);
  report.AddMachine();
  report.AddGrowth();
  report.AddPeers(contests);
  report.AddLadders();
  report.AddThreads();
  report.AddInterfaces();
  report.Write();
}

std::string LeadText(const Contest& contest) {
  const std::vector<double> leads = Leads(contest);
  return absl::StrFormat("%s (%s to %s)", RatioText(Median(leads)),
                         RatioText(Quantile(leads, 0.25)),
                         RatioText(Quantile(leads, 0.75)));
}

}  // namespace bitsolve::bench

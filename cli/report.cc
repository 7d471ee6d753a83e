#include "bitsolve/cli/report.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace bitsolve::cli {

std::string StatsLine(const Stats& stats, bool json) {
  const absl::string_view isa =
      stats.isa.has_value() ? Name(*stats.isa) : "none";
  std::string line =
      json ? absl::StrFormat(
                 R"({"engine":"%s","isa":"%s","threads":%d,"nodes":"%d")",
                 stats.engine, isa, stats.threads, stats.nodes)
           : absl::StrFormat("engine %s, isa %s, threads %d, nodes %d",
                             stats.engine, isa, stats.threads, stats.nodes);
  const auto add = [&](const char* phase, Timing t) {
    line += json ? absl::StrFormat(
                       R"(,"%s":{"wall_seconds":%.6f,"cpu_seconds":%.6f})",
                       phase, t.wall_seconds, t.cpu_seconds)
                 : absl::StrFormat(", %s %.6f s wall %.6f s CPU", phase,
                                   t.wall_seconds, t.cpu_seconds);
  };
  if (stats.reading.has_value()) add("reading", *stats.reading);
  add("setup", stats.setup);
  add("search", stats.search);
  return line + (json ? "}\n" : "\n");
}

std::string ProgressText(double fraction, uint64_t nodes,
                         double elapsed_seconds) {
  fraction = std::min(fraction, 1.0);
  const double rate = static_cast<double>(nodes) / elapsed_seconds;
  return absl::StrFormat(
      "%.1f%% done, %.1f M nodes/s, %s", 100 * fraction, rate / 1e6,
      fraction > 0
          ? DurationText(elapsed_seconds * (1 - fraction) / fraction) + " left"
          : "time left not known yet");
}

std::string DurationText(double seconds) {
  struct Unit {
    const char* name;
    double seconds;
  };
  constexpr std::array<Unit, 5> kUnits = {
      {{"y", 365 * 86400}, {"d", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}}};
  seconds = std::round(seconds);
  for (size_t i = 0; i + 1 < kUnits.size(); ++i) {
    const Unit large = kUnits[i];
    const Unit small = kUnits[i + 1];
    if (seconds < large.seconds) continue;
    return absl::StrFormat(
        "%.0f %s %.0f %s", std::floor(seconds / large.seconds), large.name,
        std::floor(std::fmod(seconds, large.seconds) / small.seconds),
        small.name);
  }
  return absl::StrFormat("%.0f s", seconds);
}

}  // namespace bitsolve::cli

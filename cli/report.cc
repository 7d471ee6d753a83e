#include "bitsolve/cli/report.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bitsolve/core/duration.h"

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
  if (stats.part.has_value()) {
    line += json ? absl::StrFormat(R"(,"partial":{"units":%d,"of":%d})",
                                   stats.part->units, stats.part->of)
                 : absl::StrFormat(", all for only %d of the count's %d units",
                                   stats.part->units, stats.part->of);
  }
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

}  // namespace bitsolve::cli

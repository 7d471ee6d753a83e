#include "bitsolve/bench/compare.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "absl/strings/str_format.h"
#include "bitsolve/bench/statistics.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::bench {
namespace {

// With fewer, the rank test may have no way to reach its level.
constexpr size_t kFewestRuns = 4;
constexpr double kLevel = 0.05;

struct Verdict {
  std::string text;
  bool worse = false;
};

Verdict Judge(const Series& before, const Series& after, double threshold) {
  if (!after.error.empty()) return {"FAILED: " + Printable(after.error), true};
  if (!before.error.empty()) return {"it failed before"};
  if (before.input != after.input) return {"not compared: the inputs differ"};
  const double ratio = Median(after.seconds) / Median(before.seconds);
  const double p = RankTest(before.seconds, after.seconds);
  const bool few =
      std::min(before.seconds.size(), after.seconds.size()) < kFewestRuns;
  const bool real = few || p < kLevel;
  const bool slower = real && ratio > 1 + threshold;
  const char* word = real && 1 / ratio > 1 + threshold ? "  faster" : "";
  if (slower) word = "  SLOWER";
  return {
      absl::StrFormat("%6.3f %7.4f%s%s  (%s, then %s)", ratio, p, word,
                      few ? ", too few runs to test" : "",
                      MedianText(before.seconds), MedianText(after.seconds)),
      slower};
}

}  // namespace

Comparison Compare(const Record& before, const Record& after,
                   double threshold) {
  std::map<std::string, const Series*> earlier;
  for (const Series& series : before.series) earlier[series.name] = &series;
  Comparison comparison;
  for (const auto& [key, value] : after.context) {
    const auto old = before.context.find(key);
    if (old != before.context.end() && old->second != value) {
      comparison.table += Printable(
          absl::StrFormat("%s: %s, then %s", key, old->second, value));
      comparison.table += '\n';
    }
  }
  absl::StrAppendFormat(&comparison.table, "%-58s %6s %7s\n", "benchmark",
                        "B / A", "p");
  size_t shared = 0;
  size_t worse = 0;
  for (const Series& series : after.series) {
    const auto old = earlier.find(series.name);
    if (old == earlier.end()) continue;
    const Verdict verdict = Judge(*old->second, series, threshold);
    absl::StrAppendFormat(&comparison.table, "%-58s %s\n",
                          Printable(series.name), verdict.text);
    ++shared;
    worse += verdict.worse ? 1 : 0;
  }
  if (shared == 0)
    throw std::invalid_argument("the records share no benchmark");
  absl::StrAppendFormat(&comparison.table,
                        "%d of %d failed or are over %g%% slower; %d are only "
                        "in A, and %d only in B\n",
                        worse, shared, 100 * threshold, earlier.size() - shared,
                        after.series.size() - shared);
  comparison.worse = worse > 0;
  return comparison;
}

}  // namespace bitsolve::bench

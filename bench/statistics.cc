#include "bitsolve/bench/statistics.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "absl/strings/str_format.h"

namespace bitsolve::bench {
namespace {

// Doubled, so that the mean rank of tied values is whole.
size_t RankAmong(double value, const std::vector<double>& sorted) {
  const auto [first, end] =
      std::equal_range(sorted.begin(), sorted.end(), value);
  return static_cast<size_t>(first - sorted.begin() + (end - sorted.begin()) +
                             1);
}

}  // namespace

double Quantile(std::vector<double> values, double part) {
  if (values.empty()) return 0;
  std::ranges::sort(values);
  const double place = part * static_cast<double>(values.size() - 1);
  const auto below = static_cast<size_t>(place);
  return std::lerp(values[below],
                   values[std::min(below + 1, values.size() - 1)],
                   place - static_cast<double>(below));
}

double RankTest(std::span<const double> a, std::span<const double> b) {
  std::vector<double> all(a.begin(), a.end());
  all.insert(all.end(), b.begin(), b.end());
  std::ranges::sort(all);
  const auto mean = static_cast<double>(a.size() * (all.size() + 1));
  double seen = -mean;
  for (const double value : a)
    seen += static_cast<double>(RankAmong(value, all));
  if (all.size() > 100) {
    const double variance = mean * static_cast<double>(b.size()) / 3;
    return std::erfc(std::abs(seen) / std::sqrt(2 * variance));
  }
  // The ways to choose so many of the values with each sum of ranks.
  const size_t sums = all.size() * (all.size() + 1) + 1;
  std::vector<std::vector<double>> ways(a.size() + 1,
                                        std::vector<double>(sums));
  ways[0][0] = 1;
  for (const double value : all) {
    const size_t rank = RankAmong(value, all);
    for (size_t chosen = a.size(); chosen > 0; --chosen) {
      for (size_t sum = rank; sum < sums; ++sum)
        ways[chosen][sum] += ways[chosen - 1][sum - rank];
    }
  }
  double total = 0;
  double as_far = 0;
  for (size_t sum = 0; sum < sums; ++sum) {
    total += ways.back()[sum];
    if (std::abs(static_cast<double>(sum) - mean) >= std::abs(seen))
      as_far += ways.back()[sum];
  }
  return as_far / total;
}

std::string TimeText(double seconds) {
  if (seconds >= 0.9995) return RatioText(seconds) + " s";
  if (seconds >= 0.9995e-3) return RatioText(seconds * 1e3) + " ms";
  return RatioText(seconds * 1e6) + " µs";
}

std::string MedianText(const std::vector<double>& seconds) {
  if (seconds.size() < 2) return TimeText(Median(seconds));
  return absl::StrFormat(
      "%s ±%.0f%%", TimeText(Median(seconds)),
      50 * (Quantile(seconds, 0.75) - Quantile(seconds, 0.25)) /
          Median(seconds));
}

std::string RatioText(double ratio) {
  if (ratio < 9.995) return absl::StrFormat("%.2f", ratio);
  if (ratio < 99.95) return absl::StrFormat("%.1f", ratio);
  const double unit =
      std::pow(10, std::max(std::floor(std::log10(ratio)) - 2, 0.0));
  return WholeText(std::round(ratio / unit) * unit);
}

std::string WholeText(double number) {
  std::string text = absl::StrFormat("%.0f", number);
  for (size_t end = text.size(); end > 3;) text.insert(end -= 3, ",");
  return text;
}

}  // namespace bitsolve::bench

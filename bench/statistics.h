// What is said of a benchmark's repetitions.
#ifndef BITSOLVE_BENCH_STATISTICS_H_
#define BITSOLVE_BENCH_STATISTICS_H_

#include <span>
#include <string>
#include <vector>

namespace bitsolve::bench {

// Between the two nearest of the sorted values. 0 if there are none.
double Quantile(std::vector<double> values, double part);

inline double Median(const std::vector<double>& values) {
  return Quantile(values, 0.5);
}

// The two-sided p-value of the Mann-Whitney U test: how likely ranks this far
// apart are if both come from one distribution. It is exact, also with ties, up
// to 100 values in all, and by the normal approximation above that.
double RankTest(std::span<const double> a, std::span<const double> b);

// Three digits and a unit, as "12.3 ms".
std::string TimeText(double seconds);

// The median, and half the interquartile range as a part of it: "12.3 ms ±2%".
std::string MedianText(const std::vector<double>& seconds);

// Three digits, as "0.98", "12.3" or "1,230".
std::string RatioText(double ratio);

// A whole number with commas.
std::string WholeText(double number);

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_STATISTICS_H_

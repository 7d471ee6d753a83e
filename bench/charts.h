// Draws charts as SVG, with gnuplot. Each has its own white ground, so that it
// reads the same on a light and on a dark page.
#ifndef BITSOLVE_BENCH_CHARTS_H_
#define BITSOLVE_BENCH_CHARTS_H_

#include <string>
#include <utility>
#include <vector>

namespace bitsolve::bench {

struct Curve {
  std::string name;
  std::vector<std::pair<double, double>> points;
};

struct Bar {
  std::string name;
  double value;
  std::string note;  // Stands at its end.
  size_t group = 0;  // Decides its colour.
};

// Seconds, on a log scale, against `x_label`.
void DrawCurves(const std::string& path, const std::string& title,
                const std::string& x_label, const std::vector<Curve>& curves);

// From the top down.
void DrawBars(const std::string& path, const std::string& title,
              const std::string& x_label, bool log_scale,
              const std::vector<Bar>& bars);

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_CHARTS_H_

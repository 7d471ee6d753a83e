#include "bitsolve/bench/charts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/launcher.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::bench {
namespace {

// Okabe and Ito's, which most colour-blind readers can tell apart.
constexpr std::array kColours = {"#0072b2", "#d55e00", "#009e73",
                                 "#cc79a7", "#e69f00", "#56b4e9"};

// Between double quotes gnuplot would run what stands in backquotes.
std::string Literal(absl::string_view text) {
  return absl::StrCat(
      "'", absl::StrReplaceAll(Printable(text), {{"'", "’"}, {"`", "‘"}}), "'");
}

void Plot(const std::string& path, size_t height, const std::string& title,
          const std::string& x_label, const std::string& body) {
  const ScratchFolder folder;
  WriteFile(folder / "script",
            absl::StrFormat(
                "set encoding utf8\n"
                "set terminal svg size 820,%d font 'sans-serif,13' noenhanced "
                "background '#ffffff'\n"
                "set title %s font ',15'\nset xlabel %s\n"
                "set border 3 linecolor '#555555'\nset tics nomirror out scale "
                "0.6,0\n%s\n",
                height, Literal(title), Literal(x_label), body));
  if (RunProgram({"gnuplot", folder / "script"}, folder / "chart").exit_code !=
      0)
    throw std::runtime_error("cannot draw " + path + " with gnuplot");
  WriteFile(path, ReadFile(folder / "chart"));
}

}  // namespace

void DrawCurves(const std::string& path, const std::string& title,
                const std::string& x_label, const std::vector<Curve>& curves) {
  std::string data;
  std::string plots;
  for (size_t i = 0; i < curves.size(); ++i) {
    absl::StrAppend(&plots, i == 0 ? "plot " : ", ",
                    "'-' with linespoints linewidth 2 pointsize 0.7 pointtype ",
                    5 + 2 * i, " linecolor '", kColours.at(i % kColours.size()),
                    "' title ", Literal(curves[i].name));
    for (const auto& [x, y] : curves[i].points)
      absl::StrAppend(&data, x, " ", y, "\n");
    data += "e\n";
  }
  Plot(path, 460, title, x_label,
       absl::StrCat(
           "set logscale y\nset ylabel 'time (log scale)'\nset xtics 1\n"
           "set offsets 0.3, 0.3, 0, 0\nset autoscale xfix\n"
           "set ytics ('1 µs' 1e-6, '10 µs' 1e-5, '100 µs' 1e-4, '1 ms' 1e-3, "
           "'10 ms' 1e-2, '100 ms' 0.1, '1 s' 1, '10 s' 10, '100 s' 100)\n"
           "set grid ytics linecolor '#cccccc'\nset key bottom right\n",
           plots, "\n", data));
}

void DrawBars(const std::string& path, const std::string& title,
              const std::string& x_label, bool log_scale,
              const std::vector<Bar>& bars) {
  const auto [least, most] = std::ranges::minmax(bars, {}, &Bar::value);
  const double left = log_scale ? std::min(least.value, 1.0) / 2 : 0;
  const double right = log_scale
                           ? most.value * std::pow(most.value / left, 0.45)
                           : 1.2 * most.value;
  std::string body = absl::StrFormat(
      "%sset xrange [%g:%g]\nset yrange [%d.5:0.5]\nset ytics ()\nunset key\n"
      "set format x '%%.10g'\nset grid xtics linecolor '#cccccc'\n",
      log_scale ? "set logscale x\n" : "", left, right, bars.size());
  for (size_t row = 1; row <= bars.size(); ++row) {
    const Bar& bar = bars[row - 1];
    absl::StrAppendFormat(
        &body,
        "set ytics add (%2$s %1$d)\n"
        "set object rectangle from %3$g,%1$d-0.36 to %4$g,%1$d+0.36 front "
        "fillcolor '%5$s' fillstyle solid noborder\n"
        "set label %6$s at %4$g,%1$d offset 0.6,0 front\n",
        row, Literal(bar.name), left, bar.value,
        kColours.at(bar.group % kColours.size()), Literal(bar.note));
  }
  Plot(path, 130 + 21 * bars.size(), title, x_label, body + "plot NaN");
}

}  // namespace bitsolve::bench

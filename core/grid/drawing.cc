#include "bitsolve/core/grid/drawing.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace bitsolve {
namespace {

const char* Arrow(Place from, Place to) {
  if (from.row != to.row) return from.row < to.row ? "↓" : "↑";
  return from.column < to.column ? "→" : "←";
}

template <class Each>
void ForEachPlace(const PathPicture& picture, const Each& each) {
  for (size_t row = 0; row < picture.rows; ++row) {
    for (size_t column = 0; column < picture.columns; ++column)
      each(Place{row, column});
  }
}

size_t WidestLabel(const PathPicture& picture) {
  size_t width = 0;
  ForEachPlace(picture, [&](Place place) {
    if (picture.label) width = std::max(width, picture.label(place).size());
  });
  return width;
}

std::string CellText(const PathPicture& picture, Place place, size_t width,
                     const char* mark) {
  if (!picture.label) {
    if (mark != nullptr) return mark;
    return picture.open(place) ? "." : "#";
  }
  return absl::StrFormat("%*s%s", width,
                         picture.open(place) ? picture.label(place) : ".",
                         mark != nullptr ? mark : " ");
}

}  // namespace

std::string DrawText(const PathPicture& picture, bool bold) {
  const std::span<const Place> path = picture.path;
  std::vector<const char*> marks(picture.rows * picture.columns);
  for (size_t i = 0; i < path.size(); ++i) {
    marks[path[i].row * picture.columns + path[i].column] =
        i + 1 < path.size() ? Arrow(path[i], path[i + 1]) : "●";
  }
  const size_t width = WidestLabel(picture);
  std::string text;
  ForEachPlace(picture, [&](Place place) {
    const char* const mark = marks[place.row * picture.columns + place.column];
    const bool set_off = bold && mark != nullptr;
    absl::StrAppend(&text, set_off ? "\033[1m" : "",
                    CellText(picture, place, width, mark),
                    set_off ? "\033[0m " : " ");
    if (place.column + 1 < picture.columns) return;
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  });
  return text;
}

std::string DrawSvg(const PathPicture& picture) {
  // One unit is a cell.
  const size_t pixels =
      std::clamp<size_t>(1200 / std::max(picture.rows, picture.columns), 2, 48);
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.2 -0.2 %1$d.4 %2$d.4" width="%3$d" height="%4$d" font-family="sans-serif" text-anchor="middle">)"
      "\n"
      R"(<rect x="-0.2" y="-0.2" width="%1$d.4" height="%2$d.4" fill="#445"/>)"
      "\n"
      R"(<path fill="#f4f1ea" d=")",
      picture.columns, picture.rows, picture.columns * pixels,
      picture.rows * pixels);
  ForEachPlace(picture, [&](Place place) {
    if (picture.open(place))
      absl::StrAppend(&svg, "M", place.column, " ", place.row, "h1v1h-1z");
  });
  svg += "\"/>\n";
  if (!picture.path.empty()) {
    absl::StrAppendFormat(
        &svg,
        R"(<g opacity="0.6"><circle cx="%d.5" cy="%d.5" r="0.38" fill="#e69f00"/><polyline fill="none" stroke="#e69f00" stroke-width="0.3" stroke-linecap="round" stroke-linejoin="round" points=")",
        picture.path[0].column, picture.path[0].row);
    for (const Place place : picture.path)
      absl::StrAppend(&svg, place.column, ".5,", place.row, ".5 ");
    svg += "\"/></g>\n";
  }
  const double font_size =
      1.4 / static_cast<double>(std::max<size_t>(WidestLabel(picture), 3));
  ForEachPlace(picture, [&](Place place) {
    if (!picture.label || !picture.open(place)) return;
    absl::StrAppendFormat(
        &svg, "<text x=\"%d.5\" y=\"%d.65\" font-size=\"%.2f\">%s</text>\n",
        place.column, place.row, font_size, picture.label(place));
  });
  return svg + "</svg>\n";
}

}  // namespace bitsolve

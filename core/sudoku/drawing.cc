#include "bitsolve/core/sudoku/drawing.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace bitsolve::sudoku {

std::string DrawText(const Grid& grid, const Grid& givens, Symbols symbols,
                     bool bold) {
  const Shape shape = grid.shape();
  const size_t width = symbols == Symbols::kNumbers ? 2 : 1;
  std::string rule = "+";
  for (size_t box = 0; box < shape.box_rows; ++box) {
    rule += std::string(shape.box_columns * (width + 1) + 1, '-') + "+";
  }
  rule += "\n";
  std::string text;
  for (size_t cell = 0; cell < shape.cells(); ++cell) {
    if (cell % (shape.size * shape.box_rows) == 0) text += rule;
    if (cell % shape.box_columns == 0) text += "| ";
    const bool set_off = bold && givens[cell] != 0;
    absl::StrAppendFormat(&text, "%s%*s%s ", set_off ? "\033[1m" : "", width,
                          SymbolFor(grid[cell], symbols),
                          set_off ? "\033[0m" : "");
    if ((cell + 1) % shape.size == 0) text += "|\n";
  }
  return text + rule;
}

std::string DrawSvg(const Grid& grid, const Grid& givens, Symbols symbols) {
  constexpr size_t kCell = 48;
  constexpr size_t kMargin = 12;
  const Shape shape = grid.shape();
  const size_t side = shape.size * kCell;
  std::string svg = absl::StrFormat(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="16cm" height="16cm" viewBox="0 0 %1$d %1$d" font-family="sans-serif" font-size="28" text-anchor="middle">
<rect width="%1$d" height="%1$d" fill="white"/>
)",
      side + 2 * kMargin);
  for (size_t i = 0; i <= shape.size; ++i) {
    const auto line = [&](size_t x, size_t y, char direction, bool thick) {
      absl::StrAppendFormat(&svg,
                            "<path d=\"M%d %d%c%d\" stroke=\"black\" "
                            "stroke-width=\"%d\" stroke-linecap=\"square\"/>\n",
                            kMargin + x, kMargin + y, direction, side,
                            thick ? 3 : 1);
    };
    line(0, i * kCell, 'h', i % shape.box_rows == 0);
    line(i * kCell, 0, 'v', i % shape.box_columns == 0);
  }
  for (size_t row = 0; row < shape.size; ++row) {
    for (size_t column = 0; column < shape.size; ++column) {
      const size_t cell = row * shape.size + column;
      if (grid[cell] == 0) continue;
      absl::StrAppendFormat(
          &svg, "<text x=\"%d\" y=\"%d\" %s>%s</text>\n",
          kMargin + column * kCell + kCell / 2,
          kMargin + row * kCell + kCell / 2 + 10,
          givens[cell] != 0 ? R"(font-weight="bold")" : R"(fill="#2456a6")",
          SymbolFor(grid[cell], symbols));
    }
  }
  return svg + "</svg>\n";
}

}  // namespace bitsolve::sudoku

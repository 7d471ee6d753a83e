#include "bitsolve/core/words/drawing.h"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::words {

std::string DrawText(const Board& board, std::span<const FoundWord> words,
                     bool bold) {
  const bool any_path = std::ranges::any_of(
      words, [](const FoundWord& word) { return !word.path.empty(); });
  std::vector<bool> marked(board.tiles.size(), !any_path);
  for (const FoundWord& word : words) {
    for (const uint32_t cell : word.path) marked[cell] = true;
  }
  const auto width_of = [&](Tile tile) {
    return SplitLetters(board.TextOf(tile)).size();
  };
  size_t width = 1;
  for (const Tile tile : board.tiles) width = std::max(width, width_of(tile));
  std::string text;
  for (size_t cell = 0; cell < board.tiles.size(); ++cell) {
    const std::string tile = board.TextOf(board.tiles[cell]);
    const bool set_off = bold && any_path && marked[cell];
    absl::StrAppend(&text, set_off ? "\033[1m" : "",
                    marked[cell] ? Capitalized(tile) : tile,
                    set_off ? "\033[0m" : "");
    text += (cell + 1) % board.columns == 0
                ? "\n"
                : std::string(width + 1 - width_of(board.tiles[cell]), ' ');
  }
  return text;
}

std::string DrawScoreSheet(std::span<const FoundWord> words) {
  constexpr size_t kWidth = 78;
  std::map<size_t, std::vector<absl::string_view>, std::greater<>> by_length;
  uint64_t points = 0;
  for (const FoundWord& word : words) {
    by_length[word.letters].emplace_back(word.word);
    points += Points(word.letters);
  }
  std::string text;
  for (const auto& [letters, group] : by_length) {
    absl::StrAppendFormat(&text, "\n%d letters, %d point%s each:", letters,
                          Points(letters), Points(letters) == 1 ? "" : "s");
    const size_t in_a_line = std::max<size_t>(1, kWidth / (letters + 1));
    for (size_t i = 0; i < group.size(); ++i)
      absl::StrAppend(&text, i % in_a_line == 0 ? "\n  " : " ", group[i]);
    text += "\n";
  }
  return absl::StrCat(text, "\nScore: ", points, ", words: ", words.size(),
                      "\n");
}

std::string DrawSvg(const Board& board, std::span<const FoundWord> words) {
  constexpr size_t kCell = 56;
  constexpr size_t kKeyLine = 26;
  constexpr std::array kColours = {"#0072b2", "#d55e00", "#009e73",
                                   "#cc79a7", "#e69f00", "#56b4e9"};
  const auto x = [&](size_t cell) {
    return cell % board.columns * kCell + kCell;
  };
  const auto y = [&](size_t cell) {
    return cell / board.columns * kCell + kCell;
  };
  const size_t key_top = (board.rows + 1) * kCell;
  std::string svg = absl::StrFormat(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %1$d %2$d\" "
      "width=\"%1$d\" height=\"%2$d\" "
      "font-family=\"sans-serif\">\n<rect width=\"100%%\" height=\"100%%\" "
      "fill=\"white\"/>\n",
      std::max<size_t>(board.columns + 1, 5) * kCell,
      key_top + words.size() * kKeyLine);
  for (size_t cell = 0; cell < board.tiles.size(); ++cell) {
    if (board.tiles[cell] == kHole) continue;
    absl::StrAppendFormat(&svg,
                          "<rect x=\"%d\" y=\"%d\" width=\"50\" height=\"50\" "
                          "rx=\"7\" fill=\"#f4f1ea\" stroke=\"#999\"/>\n",
                          x(cell) - 25, y(cell) - 25);
  }
  for (size_t i = 0; i < words.size(); ++i) {
    const char* const colour = kColours.at(i % kColours.size());
    const Path& path = words[i].path;
    absl::StrAppendFormat(
        &svg,
        "<text x=\"31\" y=\"%d\" font-size=\"18\" fill=\"%s\">%s%s</text>\n",
        key_top + i * kKeyLine + 4, colour, XmlText(words[i].word),
        path.empty() ? ": none" : "");
    if (path.empty()) continue;
    const std::string points =
        absl::StrJoin(path, " ", [&](std::string* out, uint32_t cell) {
          absl::StrAppend(out, x(cell), ",", y(cell));
        });
    absl::StrAppendFormat(
        &svg,
        "<g opacity=\"0.45\"><circle cx=\"%d\" cy=\"%d\" r=\"19\" "
        "fill=\"%s\"/><polyline points=\"%s\" fill=\"none\" "
        "stroke=\"%s\" stroke-width=\"11\" stroke-linecap=\"round\" "
        "stroke-linejoin=\"round\"/></g>\n",
        x(path[0]), y(path[0]), colour, points, colour);
  }
  for (size_t cell = 0; cell < board.tiles.size(); ++cell) {
    if (board.tiles[cell] == kHole) continue;
    absl::StrAppendFormat(
        &svg,
        "<text x=\"%d\" y=\"%d\" font-size=\"26\" "
        "text-anchor=\"middle\">%s</text>\n",
        x(cell), y(cell) + 9,
        XmlText(Capitalized(board.TextOf(board.tiles[cell]))));
  }
  return svg + "</svg>\n";
}

std::string PathText(const Board& board, const Path& path) {
  return absl::StrJoin(path, " ", [&](std::string* out, uint32_t cell) {
    absl::StrAppend(out, cell / board.columns, ",", cell % board.columns);
  });
}

}  // namespace bitsolve::words

#include "bitsolve/core/queens/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bitsolve/core/queens/size.h"

namespace bitsolve::queens {
namespace {

struct LineForm {
  explicit LineForm(Format format)
      : start(format == Format::kJson ? "{\"columns\":[" : ""),
        end(format == Format::kJson ? "]}\n" : "\n"),
        separator(format == Format::kJson ? ',' : ' ') {}

  // `put(column, out)` writes a number and the separator, and returns their
  // end.
  template <class Column, class Put>
  char* Write(std::span<const Column> columns, char* out,
              const Put& put) const {
    for (const char c : start) *out++ = c;
    for (const Column column : columns) out = put(column, out);
    if (!columns.empty()) --out;
    for (const char c : end) *out++ = c;
    return out;
  }

  size_t MostBytes(size_t n) const {
    return start.size() + n * (absl::AlphaNum(n).size() + 1) + end.size();
  }

  absl::string_view start;
  absl::string_view end;
  char separator;
};

}  // namespace

std::string SolutionLine(std::span<const uint32_t> columns, Format format) {
  const LineForm form(format);
  std::string line(form.MostBytes(columns.size()), '\0');
  char* const last = line.data() + line.size();
  const char* const end =
      form.Write(columns, line.data(), [&](uint32_t column, char* out) {
        out = std::to_chars(out, last, column).ptr;
        *out = form.separator;
        return out + 1;
      });
  line.resize(static_cast<size_t>(end - line.data()));
  return line;
}

std::string DrawText(const Board& board, std::span<const uint32_t> columns,
                     bool coloured) {
  std::string text;
  for (size_t row = 0; row < board.size(); ++row) {
    for (size_t column = 0; column < board.size(); ++column) {
      const Cell given = board.at(row, column);
      const char symbol =
          static_cast<char>(columns[row] == column ? Cell::kQueen : given);
      if (coloured) {
        absl::StrAppendFormat(&text, "\x1b[0;%s;%dm %c ",
                              given == Cell::kQueen ? "1;31" : "30",
                              (row + column) % 2 == 0 ? 107 : 47, symbol);
      } else {
        text += symbol;
      }
    }
    text += coloured ? "\x1b[0m\n" : "\n";
  }
  return text;
}

std::string DrawSvg(const Board& board, std::span<const uint32_t> columns) {
  constexpr size_t kPixels = 48;
  constexpr absl::string_view kCrown =
      "l-.1-.5 .25 .24 .15-.38 .15 .38 .25-.24-.1 .5z";
  const size_t n = board.size();
  std::string svg = absl::StrFormat(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%1$d" viewBox="0 0 %2$d %2$d">
<pattern id="dark" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M1 0h1v1H0v1h1z" fill="#b58863"/></pattern>
<rect width="%2$d" height="%2$d" fill="#f0d9b5"/><rect width="%2$d" height="%2$d" fill="url(#dark)"/>
)svg",
      std::min<size_t>(n, 40) * kPixels, n);
  for (size_t row = 0; row < n; ++row) {
    for (size_t column = 0; column < n; ++column) {
      if (board.at(row, column) != Cell::kBlocked) continue;
      absl::StrAppendFormat(
          &svg, "<path d=\"M%d %dh1v1h-1z\" fill=\"#555\"/>\n", column, row);
    }
    absl::StrAppendFormat(
        &svg, "<path d=\"M%d.2 %d.8%s\" fill=\"%s\"/>\n", columns[row], row,
        kCrown,
        board.at(row, columns[row]) == Cell::kQueen ? "#b00020" : "#111");
  }
  return svg + "</svg>\n";
}

void AppendSolutions(const Board& board, std::span<const uint8_t> columns,
                     size_t count, Format format, std::string& text) {
  const size_t n = board.size();
  if (format == Format::kBoard) {
    for (size_t i = 0; i < count; ++i) {
      const auto one = columns.subspan(i * n, n);
      absl::StrAppend(&text,
                      DrawText(board, Solution(one.begin(), one.end()), false),
                      "\n");
    }
    return;
  }
  // Each number is one store of a whole entry, so the last may run over. An
  // entry ends in its length.
  using Entry = std::array<char, 4>;
  const LineForm form(format);
  std::array<Entry, kMaxListSize> entries{};
  for (size_t column = 0; column < n; ++column) {
    Entry& entry = entries[column];
    *std::to_chars(entry.data(), &entry[2], column).ptr = form.separator;
    entry[3] = column < 10 ? 2 : 3;
  }
  const size_t before = text.size();
  text.resize(before + count * form.MostBytes(n) + sizeof(Entry));
  char* end = &text[before];
  for (size_t i = 0; i < count; ++i) {
    end = form.Write(columns.subspan(i * n, n), end,
                     [&](uint8_t column, char* out) {
                       const Entry entry = entries[column];
                       std::memcpy(out, &entry, sizeof(Entry));
                       return out + entry[3];
                     });
  }
  text.resize(static_cast<size_t>(end - text.data()));
}

}  // namespace bitsolve::queens

#include "bitsolve/core/queens/reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "bitsolve/core/queens/size.h"

namespace bitsolve::queens {
namespace {

using Text = absl::string_view;

constexpr std::array<std::pair<Text, Cell>, 11> kSymbols = {
    {{".", Cell::kFree},
     {"#", Cell::kBlocked},
     {"Q", Cell::kQueen},
     {"X", Cell::kQueen},
     {"q", Cell::kQueen},
     {"x", Cell::kQueen},
     {"_", Cell::kFree},
     {"-", Cell::kFree},
     {"·", Cell::kFree},
     {"♛", Cell::kQueen},
     {"♕", Cell::kQueen}}};

bool IsAnyOf(char c, Text set) {
  return std::ranges::find(set, c) != set.end();
}

bool ContinuesCharacter(char c) {
  return (static_cast<uint8_t>(c) & 0xc0) == 0x80;
}

// Mostly letters that are no symbols, so that it is not a damaged row.
bool IsTitle(Text line) {
  constexpr size_t kLongest = 1000;
  if (line.size() > kLongest) return false;
  const auto letters = std::ranges::count_if(line, [](char c) {
    return absl::ascii_isalpha(static_cast<uint8_t>(c)) && !IsAnyOf(c, "QqXx");
  });
  const auto marks = std::ranges::count_if(
      line, [](char c) { return IsAnyOf(c, "0123456789.#_-QqXx"); });
  const std::vector<Text> fields =
      absl::StrSplit(line, absl::ByAnyChar(" ,;\t"), absl::SkipEmpty());
  const auto numbers = std::ranges::count_if(fields, [](Text field) {
    return absl::ascii_isdigit(static_cast<uint8_t>(field[0]));
  });
  return letters > 2 && letters > marks && numbers < 3;
}

bool IsRule(Text line) {
  if (absl::StartsWith(line, "```")) return true;
  return line.find_first_not_of("+-=| \t") == Text::npos &&
         line.find_first_of("+=") != Text::npos;
}

}  // namespace

void Reader::AddLine(Text line) {
  ++line_number_;
  absl::ConsumePrefix(&line, "\ufeff");
  line_ = line;
  absl::ConsumePrefix(&line, "{\"columns\":");
  if (IsRule(line)) return;
  if (!begun_ && IsTitle(line)) {
    begun_ = true;
    return;
  }
  bool has_rows = false;
  bool has_slash = false;
  while (!line.empty()) {
    Row row;
    const char end = ScanRow(line, row);
    has_slash = has_slash || end == '/';
    if (!row.numbers.empty()) {
      AddPlacement(row);
    } else if (!row.cells.empty()) {
      AddBoardRow(row);
    } else {
      if (end == ']') AddGap();
      continue;
    }
    begun_ = has_rows = true;
  }
  if (has_slash) EndBoard();
  if (!has_rows) AddGap();
}

char Reader::ScanRow(Text& rest, Row& row) const {
  size_t cells_at_quote = 0;
  size_t delimiters = 0;  // Since the last cell or number.
  while (!rest.empty()) {
    const char c = rest.front();
    const size_t items = row.cells.size() + row.numbers.size();
    if (IsAnyOf(c, "/])")) {
      rest.remove_prefix(1);
      return c;
    }
    if (c == ' ' || c == '}') {
      rest.remove_prefix(1);
    } else if (IsAnyOf(c, "\"'")) {
      rest.remove_prefix(1);
      // Several cells in one string are a row.
      if (row.cells.size() >
          std::exchange(cells_at_quote, row.cells.size()) + 1)
        return c;
    } else if (IsAnyOf(c, "[(")) {
      rest.remove_prefix(1);
      delimiters = 0;
    } else if (IsAnyOf(c, ",;\t|")) {
      rest.remove_prefix(1);
      ++delimiters;
    } else if (!absl::ConsumePrefix(&rest, "\u00a0")) {
      if (std::exchange(delimiters, 0) > 1 && items > 0 && row.error.ok())
        row.error =
            ErrorAt(OffsetOf(rest),
                    "an empty field before this; write . for a free square");
      absl::ascii_isdigit(static_cast<uint8_t>(c)) ? ScanNumber(rest, row)
                                                   : ScanCell(rest, row);
    }
  }
  // A lone queen among empty fields must not pass for a board of one square.
  if (row.cells.size() == 1 && row.error.ok() &&
      std::ranges::any_of(line_, [](char c) { return IsAnyOf(c, ",;\t|"); }))
    row.error = ErrorAt(row.offsets[0],
                        "empty fields beside this; write . for a free square");
  return '\n';
}

void Reader::ScanNumber(Text& rest, Row& row) const {
  const size_t offset = OffsetOf(rest);
  if (!row.cells.empty() && row.error.ok())
    row.error = ErrorAt(
        offset, "a number in a drawn board, whose squares are . # Q or X");
  uint32_t number = 0;
  for (; !rest.empty() && rest.front() >= '0' && rest.front() <= '9';
       rest.remove_prefix(1)) {
    number = std::min<uint32_t>(
        10 * number + static_cast<uint32_t>(rest.front() - '0'), kMaxSolveSize);
  }
  // Spreadsheets write 1 as 1.0.
  if (absl::StartsWith(rest, ".0") &&
      (rest.size() == 2 || IsAnyOf(rest[2], " ,;\t\"])")))
    rest.remove_prefix(2);
  if (number > row.greatest) {
    row.greatest = number;
    row.greatest_offset = offset;
  }
  if (row.numbers.size() < kMaxSolveSize) {
    row.numbers.push_back(number);
  } else if (row.error.ok()) {
    row.error = ErrorAt(
        offset, absl::StrFormat("past the limit of %d columns", kMaxSolveSize));
  }
}

void Reader::ScanCell(Text& rest, Row& row) const {
  const size_t offset = OffsetOf(rest);
  size_t bytes = 1;
  while (bytes < std::min<size_t>(rest.size(), 4) &&
         ContinuesCharacter(rest[bytes]))
    ++bytes;
  const Text symbol = rest.substr(0, bytes);
  rest.remove_prefix(bytes);
  if (!row.error.ok()) return;
  const auto known =
      std::ranges::find(kSymbols, symbol, &std::pair<Text, Cell>::first);
  if (!row.numbers.empty()) {
    row.error = ErrorAt(
        offset,
        absl::StrFormat("'%s' among the numbers of a placement", symbol));
  } else if (known == kSymbols.end()) {
    row.error = ErrorAt(
        offset,
        absl::StrFormat("unknown symbol '%s'; a square is . # Q or X", symbol));
  } else if (row.cells.size() == kMaxBoardSize) {
    row.error =
        ErrorAt(offset, absl::StrFormat("past the limit of %d squares in a row",
                                        kMaxBoardSize));
  }
  row.cells.push_back(
      static_cast<char>(row.error.ok() ? known->second : Cell::kFree));
  row.offsets.push_back(offset);
}

void Reader::AddPlacement(Row& row) {
  // A stray digit in a board damages that board.
  if (!row.cells.empty() &&
      (rows_ > 0 || row.cells.size() > row.numbers.size()))
    return AddBoardRow(row);
  EndBoard();
  const size_t n = row.numbers.size();
  if (row.error.ok() && row.greatest >= n) {
    row.error = ErrorAt(
        row.greatest_offset,
        absl::StrFormat("a placement of %d queens has the columns 0 to %d", n,
                        n - 1));
  }
  if (row.error.ok()) {
    Add(line_number_, std::move(row.numbers));
  } else {
    Add(line_number_, row.error);
  }
}

void Reader::AddBoardRow(const Row& row) {
  last_line_ = line_number_;
  if (rows_++ == 0) {
    first_line_ = line_number_;
    board_ = Board(row.error.ok() ? row.cells.size() : 0);
  }
  if (rejected_) return;
  if (!row.error.ok()) return RejectBoard(row.error);
  const size_t n = board_.size();
  if (row.cells.size() != n) {
    return RejectBoard(
        ErrorAt(row.offsets[std::min(n, row.cells.size() - 1)],
                absl::StrFormat("the board is not square: this row has %d "
                                "squares, and the first has %d",
                                row.cells.size(), n)));
  }
  if (rows_ > n) {
    return RejectBoard(ErrorAt(
        row.offsets[0],
        absl::StrFormat(
            "the board is not square: it is %d wide, and this is row %d", n,
            rows_)));
  }
  for (size_t column = 0; column < n; ++column)
    board_.at(rows_ - 1, column) = static_cast<Cell>(row.cells[column]);
}

void Reader::AddGap() {
  if (rejected_ || rows_ >= board_.size()) EndBoard();
}

void Reader::EndBoard() {
  if (rows_ > 0 && !rejected_ && rows_ < board_.size()) {
    RejectBoard(absl::InvalidArgumentError(
        absl::StrFormat("line %d, column 1: the board is not square: it is %d "
                        "wide, and ends at row %d",
                        last_line_, board_.size(), rows_)));
  }
  if (rows_ > 0 && !rejected_) Add(first_line_, std::exchange(board_, Board()));
  rows_ = 0;
  rejected_ = false;
}

void Reader::RejectBoard(absl::Status error) {
  rejected_ = true;
  Add(first_line_, std::move(error));
}

absl::Status Reader::ErrorAt(size_t offset, Text cause) const {
  const auto before = std::ranges::count_if(
      line_.substr(0, offset), [](char c) { return !ContinuesCharacter(c); });
  return absl::InvalidArgumentError(absl::StrFormat(
      "line %d, column %d: %s", line_number_, before + 1, cause));
}

}  // namespace bitsolve::queens

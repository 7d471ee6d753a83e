#include "bitsolve/core/sudoku/line.h"

#include <algorithm>
#include <bitset>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"

namespace bitsolve::sudoku {
namespace {

using Kind = Line::Kind;
using Text = absl::string_view;

constexpr size_t kMarksLength = 729;

bool IsLetter(char c) {
  return absl::ascii_isalpha(static_cast<uint8_t>(c)) ||
         static_cast<uint8_t>(c) > 127;
}
bool IsDigitOrBlank(char c) {
  return absl::ascii_isdigit(static_cast<uint8_t>(c)) || IsBlank(c);
}
bool IsWord(Text field) {
  return !field.empty() && std::ranges::all_of(field, IsLetter);
}
// Such as a puzzle's number, "12" or "12.".
bool IsNumber(Text field) {
  absl::ConsumeSuffix(&field, ".");
  return !field.empty() && field.find_first_not_of("0123456789") == Text::npos;
}
bool IsDecimal(Text field) {
  return field.size() <= 4 && absl::ConsumeSuffix(&field, ".0") &&
         IsNumber(field);
}
// Anything shorter may be an id or a rating.
size_t LeastOfAGrid(size_t size) {
  return std::max<size_t>(size * size / 2, 13);
}
bool IsNull(Text field) {
  return field == "null" || field == "None" || field == "NaN";
}

// Corners are drawn with '*' and '.', so only letters and digits rule one out.
bool IsRule(const Fields& fields) {
  bool drawn = fields.ruled();
  for (const Text field : fields.all()) {
    if (field.find_first_not_of("-.*_~") != Text::npos) return false;
    drawn = drawn || field.find_first_of("-~") != Text::npos;
  }
  return drawn;
}

bool SaysNoSolution(Text line) {
  const std::string lower =
      absl::AsciiStrToLower(absl::StripAsciiWhitespace(line));
  return lower == "0" || lower == "none" || lower == "invalid" ||
         absl::StrContains(lower, "no solution") ||
         absl::StrContains(lower, "unsolvable");
}

std::string ForeignSymbolFault(Text symbol, size_t size) {
  return absl::StrFormat("'%s' is not a symbol of this %dx%d grid",
                         symbol.substr(0, 20), size, size);
}

std::string CountFault(size_t found, const char* whole, size_t wanted) {
  return absl::StrFormat("%d cell%s, where %s has %d", found,
                         found == 1 ? "" : "s", whole, wanted);
}

}  // namespace

LineReader::LineReader(Notation notation, bool answers)
    : notation_(notation),
      size_(static_cast<size_t>(notation.size)),
      answers_(answers),
      alphabet_(notation) {}

const Line& LineReader::Read(Text text) {
  fields_.Split(text);
  line_.cells.clear();
  line_.written_blanks = false;
  const auto& fields = fields_.all();
  decimals_ =
      fields.size() >= size_ && std::ranges::all_of(fields, [](Text field) {
        return field.empty() || IsNull(field) || IsDecimal(field);
      });
  if (answers_ && SaysNoSolution(text)) {
    line_.kind = Kind::kNoSolution;
  } else if (IsRule(fields_)) {
    line_.kind = Kind::kRule;
  } else if (fields.empty()) {
    line_.kind =
        absl::StripAsciiWhitespace(text).empty() ? Kind::kGap : Kind::kRule;
  } else if (std::ranges::all_of(fields, &Text::empty)) {
    line_.kind = fields.size() == size_ ? Kind::kEmptyRow : Kind::kGap;
    line_.cells.assign(fields.size() == size_ ? size_ : 0, 0);
  } else if (notation_.symbols == Symbols::kNumbers || !ReadPackedGrid()) {
    ReadScatteredCells();
  }
  return line_;
}

// Finds a field that is a grid by itself. What stands beside it is not read.
bool LineReader::ReadPackedGrid() {
  std::vector<uint8_t>& found = line_.cells;
  for (const Text field : fields_.all()) {
    if (field.size() < LeastOfAGrid(size_)) continue;
    const size_t kept = found.size();
    const Text foreign = AppendCells(field);
    const bool marks = size_ == 9 && field.size() == kMarksLength && kept == 0;
    if (!foreign.empty() || (field.size() != size_ * size_ && !marks)) {
      found.resize(kept);
      if (ReadsAsDamagedGrid(field, foreign)) return true;
      continue;
    }
    line_.kind = marks ? Kind::kMarks : Kind::kGrids;
    if (fields_.opens() && !marks) continue;
    found.erase(found.begin(), found.end() - std::ssize(field));
    if (marks || !answers_ || std::ranges::count(found, 0) == 0) return true;
  }
  return !found.empty();
}

// Mostly digits and blanks, or as long as a grid: not a word, a link or a hash.
bool LineReader::ReadsAsDamagedGrid(Text field, Text foreign) {
  const size_t cells = size_ * size_;
  const auto plain =
      static_cast<size_t>(std::ranges::count_if(field, IsDigitOrBlank));
  if (!foreign.empty() && 4 * plain <= 3 * field.size() &&
      (field.size() != cells || plain == 0))
    return false;
  line_.kind = Kind::kBadGrid;
  line_.fault = foreign.empty() ? CountFault(field.size(), "a puzzle", cells)
                                : ForeignSymbolFault(foreign, size_);
  return true;
}

// Reads all the line's fields as cells.
void LineReader::ReadScatteredCells() {
  Text foreign;
  for (const Text field : fields_.all()) {
    if (field.empty() || IsArraysName(field)) continue;
    const Text fault = AppendCells(field);
    if (foreign.empty()) foreign = fault;
  }
  line_.written_blanks = std::ranges::count(line_.cells, 0) > 0;
  if (foreign.empty() && (AcceptCount() || ReadEmptyFieldsAsBlanks())) return;
  ReadAsDamagedOrTitle(foreign);
}

bool LineReader::ReadEmptyFieldsAsBlanks() {
  line_.written_blanks = false;
  const size_t written = line_.cells.size();
  line_.cells.clear();
  size_t filled = 0;
  for (const Text field : fields_.all()) {
    if (IsArraysName(field)) continue;
    AppendCells(field.empty() ? "." : field);
    filled += field.empty() ? 0U : 1U;
  }
  const bool spare_separator =
      line_.cells.size() == size_ + 1 && fields_.all().back().empty();
  if (spare_separator) line_.cells.pop_back();
  return filled == written && AcceptCount();
}

bool LineReader::IsArraysName(Text field) const {
  return fields_.opens() && field.size() > 1 && !IsNull(field) &&
         IsLetter(field.front()) &&
         (size_ <= 9 || notation_.symbols == Symbols::kNumbers ||
          field.size() < size_);
}

bool LineReader::AcceptCount() {
  const size_t count = line_.cells.size();
  const size_t cells = size_ * size_;
  if (count == size_) {
    line_.kind = Kind::kRow;
    return true;
  }
  if (count == 0 || count % cells != 0 ||
      (count > 2 * cells && !fields_.opens()))
    return false;
  line_.kind = Kind::kGrids;
  if (fields_.opens()) return true;
  if (answers_)
    line_.cells.erase(line_.cells.begin(),
                      line_.cells.end() - static_cast<ptrdiff_t>(cells));
  line_.cells.resize(cells);
  return true;
}

void LineReader::ReadAsDamagedOrTitle(Text foreign) {
  const bool table_row = LooksLikeTableRow();
  if (!table_row && LooksLikeTitle()) {
    line_.kind = Kind::kTitle;
    return;
  }
  const size_t count = line_.cells.size();
  const bool row = table_row || count < 2 * size_;
  line_.kind = row ? Kind::kBadRow : Kind::kBadGrid;
  line_.fault = !foreign.empty() ? ForeignSymbolFault(foreign, size_)
                : row            ? CountFault(count, "a row", size_)
                                 : CountFault(count, "a puzzle", size_ * size_);
}

// With one bad field at most, unlike a title that a table has padded.
bool LineReader::LooksLikeTableRow() const {
  const auto digits = std::ranges::count_if(fields_.all(), [](Text field) {
    return field.size() == 1 && IsDigitOrBlank(field[0]);
  });
  const auto empties = std::ranges::count(fields_.all(), Text());
  return fields_.all().size() == size_ && digits > 0 &&
         static_cast<size_t>(digits + empties) + 1 >= size_;
}

bool LineReader::LooksLikeTitle() const {
  std::bitset<256> foreign_letters;
  size_t plain = 0;
  size_t letters = 0;
  for (const Text field : fields_.all()) {
    for (const char c : field) {
      if (IsLetter(c) && alphabet_[c] == Alphabet::kForeign)
        foreign_letters.set(static_cast<uint8_t>(c));
      ++(IsDigitOrBlank(c) ? plain : letters);
    }
  }
  if (plain >= LeastOfAGrid(size_) && plain > letters) return false;
  // Words use many letters that are no symbols or, where most are, lower case.
  const auto is_lower_case_word = [](Text field) {
    return IsWord(field) && field.size() > 3 &&
           absl::ascii_islower(static_cast<uint8_t>(field[1]));
  };
  if (foreign_letters.count() >= 3 ||
      (size_ > 9 && std::ranges::any_of(fields_.all(), is_lower_case_word)))
    return true;
  const size_t count = line_.cells.size();
  const bool brief =
      2 * count < size_ && (letters > 0 || IsNumber(fields_.all().front()));
  return count == 0 || brief || (letters > 1 && count + 2 < size_);
}

Text LineReader::AppendCells(Text field) {
  std::vector<uint8_t>& cells = line_.cells;
  if (IsNull(field)) field = ".";
  if (decimals_) {
    absl::ConsumeSuffix(&field, ".0");
  }
  if (notation_.symbols == Symbols::kNumbers) {
    size_t number = 0;
    const bool known = std::ranges::all_of(field, IsBlank) ||
                       (absl::SimpleAtoi(field, &number) && number <= size_);
    cells.push_back(static_cast<uint8_t>(number));
    return known ? "" : field;
  }
  const size_t start = cells.size();
  cells.resize(start + field.size());
  const auto added = std::span(cells).subspan(start);
  std::ranges::transform(field, added.begin(),
                         [&](char c) { return alphabet_[c]; });
  const auto at = static_cast<size_t>(
      std::ranges::find(added, Alphabet::kForeign) - added.begin());
  size_t end = std::min(at + 1, field.size());
  while (end < field.size() && (field[end] & 0xc0) == 0x80)
    ++end;  // Of one UTF-8 character.
  return field.substr(at, end - at);
}

}  // namespace bitsolve::sudoku

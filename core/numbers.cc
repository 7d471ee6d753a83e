#include "bitsolve/core/numbers.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/fields.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve {
namespace {

using Text = absl::string_view;

constexpr size_t kMaxDigits = 38;

bool Has(Text text, char c) { return text.find(c) != Text::npos; }

Text TakeDigits(Text& text) {
  size_t digits = 0;
  while (digits < text.size() && text[digits] >= '0' && text[digits] <= '9')
    ++digits;
  return std::exchange(text, text.substr(digits)).substr(0, digits);
}

// Only the line's own separator, or its quotes, tell "1,200" from two cells.
std::optional<Text> FindGroupedCell(Text line) {
  for (const char separator : {'"', ';', '\t', ','}) {
    if (!Has(line, separator)) continue;
    for (const Text cell : absl::StrSplit(line, separator)) {
      if (cell.size() > 4 && HasThousandsMarks(cell)) return cell;
    }
    break;
  }
  return std::nullopt;
}

// As accounts write a negative number.
std::optional<Text> FindBracketedNumber(Text line) {
  for (size_t open = line.find('('); open != Text::npos;
       open = line.find('(', open + 1)) {
    Text rest = line.substr(open + 1);
    const size_t digits = TakeDigits(rest).size();
    if (digits > 0 && absl::StartsWith(rest, ")"))
      return line.substr(open, digits + 2);
  }
  return std::nullopt;
}

}  // namespace

std::optional<absl::int128> WholeNumber(Text text) {
  const bool negative =
      absl::ConsumePrefix(&text, "-") || absl::ConsumePrefix(&text, "\u2212");
  if (!negative) absl::ConsumePrefix(&text, "+");
  std::string digits(TakeDigits(text));
  if (digits.empty()) return std::nullopt;
  const Text fraction = absl::ConsumePrefix(&text, ".") ? TakeDigits(text) : "";
  uint32_t exponent = 0;
  const bool scaled =
      absl::ConsumePrefix(&text, "e") || absl::ConsumePrefix(&text, "E");
  if (scaled ? !absl::SimpleAtoi(text, &exponent)
             : !text.empty() || (fraction.size() == 3 && digits != "0"))
    return std::nullopt;
  // With more places than digits, a spreadsheet has rounded a long number.
  constexpr uint32_t kLargestShown = 10;
  if (exponent > kLargestShown && (exponent > fraction.size() || exponent > 15))
    return std::nullopt;
  const Text whole = fraction.substr(0, exponent);
  if (fraction.find_first_not_of('0', whole.size()) != Text::npos)
    return std::nullopt;
  digits.append(whole.data(), whole.size())
      .append(exponent - whole.size(), '0');
  absl::int128 number = 0;
  if (digits.size() > kMaxDigits || !absl::SimpleAtoi(digits, &number))
    return std::nullopt;
  return negative ? -number : number;
}

bool HasThousandsMarks(Text text) {
  text = absl::StripPrefix(absl::StripAsciiWhitespace(text), "-");
  const size_t first = TakeDigits(text).size();
  if (first == 0 || first > 3 || text.empty()) return false;
  const auto take_mark = [&text] {
    return std::ranges::any_of(
        std::array{",", " ", "'", "\u00a0", "\u202f"},
        [&](Text mark) { return absl::ConsumePrefix(&text, mark); });
  };
  while (take_mark()) {
    if (TakeDigits(text).size() != 3) return false;
  }
  return text.empty();
}

absl::Status PrepareNumbers(Text& line, uint64_t number) {
  const Text comment = line.substr(std::min(line.find('#'), line.size()));
  for (const Text error :
       {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (absl::StartsWith(comment, error))
      return LineError(number, absl::StrCat("'", error, "' is not a number"));
  }
  line.remove_suffix(absl::StartsWith(line, "```") ? line.size()
                                                   : comment.size());
  if (AsTitle(line, number).has_value()) return absl::OkStatus();
  if (const std::optional<Text> cell = FindGroupedCell(line)) {
    return LineError(
        number,
        absl::StrCat(
            "'", cell->substr(0, 40),
            "' could be one number or several; leave out thousands marks"));
  }
  if (const std::optional<Text> cell = FindBracketedNumber(line))
    return LineError(
        number, absl::StrCat("'", cell->substr(0, 40),
                             "' could be negative; write it without brackets"));
  return absl::OkStatus();
}

absl::Status Title::Ambiguous() const {
  return LineError(
      line, "this could be a title or a damaged row; start a title with #");
}

std::optional<Title> AsTitle(Text text, uint64_t line) {
  constexpr size_t kLongest = 1 << 20;
  constexpr std::array kNoValues = {"nan", "inf", "-inf", "infinity",
                                    "n/a", "na",  "null", "none"};
  const Text bare =
      text.substr(std::min(text.find_first_not_of(" \t\"',;"), text.size()));
  // Digits of full width start with the byte 0xef.
  const auto is_letter = [](unsigned char c) {
    return absl::ascii_isalpha(c) || (c >= 0xc3 && c != 0xef && c != 0xe2);
  };
  const Text start = bare.substr(0, 100);
  const auto letters = std::ranges::count_if(start, is_letter);
  const auto digits = std::ranges::count_if(start, absl::ascii_isdigit);
  // "1,O,1" and "1e3" are rows.
  if (letters <= (digits > 0 ? 1 : 0) || text.size() > kLongest ||
      (letters <= digits && !is_letter(static_cast<uint8_t>(start[0]))) ||
      !IsUtf8(text))
    return std::nullopt;
  const Text first = bare.substr(0, bare.find_first_of(" \t\"',;"));
  if (std::ranges::any_of(kNoValues, [&](Text word) {
        return absl::EqualsIgnoreCase(first, word);
      }))
    return std::nullopt;
  Title title = {line};
  Fields fields;
  fields.Split(text);
  for (const Text field : fields.all()) {
    if (!field.empty())
      ++(WholeNumber(field).has_value() ? title.numbers : title.words);
  }
  return title;
}

}  // namespace bitsolve

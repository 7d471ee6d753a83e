#include "bitsolve/core/subsets/items.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/fields.h"

namespace bitsolve::subsets {
namespace {

using Text = absl::string_view;

constexpr size_t kMaxLineBytes = 8 << 20;

absl::Status AddItems(const Fields& fields, uint64_t line,
                      std::vector<Number>& items) {
  for (const Text field : fields.all()) {
    if (field.empty()) continue;
    const std::optional<Number> item = ParseNumber(field);
    if (!item.has_value() || !FitsAnItem(*item)) {
      return LineError(
          line,
          absl::StrFormat(
              "an item is a whole number of up to 64 bits, not '%s'",
              field.substr(0, 40)),
          field);
    }
    if (items.size() == kMaxItems)
      return LineError(
          line, absl::StrFormat("past the limit of %d items", kMaxItems));
    items.push_back(*item);
  }
  return absl::OkStatus();
}

}  // namespace

std::optional<Number> ParseNumber(Text text) {
  const bool negative =
      absl::ConsumePrefix(&text, "-") || absl::ConsumePrefix(&text, "\u2212");
  if (!negative) absl::ConsumePrefix(&text, "+");
  absl::ConsumeSuffix(&text, ".0");  // As spreadsheets write it.
  Number number = 0;
  if (text.size() > 38 || !std::ranges::all_of(text, absl::ascii_isdigit) ||
      !absl::SimpleAtoi(text, &number))
    return std::nullopt;
  return negative ? -number : number;
}

std::string ToString(Number number) { return absl::StrFormat("%d", number); }

absl::StatusOr<std::vector<Number>> ReadItems(Source source, const Stop* stop) {
  std::vector<Number> items;
  Fields fields;
  bool bracketed = false;
  const absl::Status status = ForEachLine(
      std::move(source), kMaxLineBytes, stop, [&](Text line, uint64_t number) {
        // As in `weights = [1, 3]`.
        const Text name = line.substr(0, line.find_first_of("[{#"));
        if (items.empty() && IsTitleOfNumbers(name) && IsUtf8(name))
          line.remove_prefix(name.size());
        bracketed = bracketed || line.find_first_of("[{") < line.find('#');
        fields.Split(line);
        return AddItems(fields, number, items);
      });
  if (!status.ok()) return status;
  if (items.empty() && !bracketed)
    return absl::NotFoundError(
        "there are no numbers in it; the empty set is {}");
  return items;
}

}  // namespace bitsolve::subsets

#include "bitsolve/core/ranges.h"

#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace bitsolve {

std::optional<std::vector<Range>> ParseRanges(absl::string_view text) {
  std::vector<Range> ranges;
  for (const absl::string_view part : absl::StrSplit(text, ',')) {
    const std::pair<absl::string_view, absl::string_view> ends =
        absl::StrSplit(part, absl::MaxSplits('-', 1));
    Range range = {};
    if (!absl::SimpleAtoi(ends.first, &range.first) ||
        !absl::SimpleAtoi(
            absl::StrContains(part, '-') ? ends.second : ends.first,
            &range.last) ||
        range.first > range.last) {
      return std::nullopt;
    }
    ranges.push_back(range);
  }
  return ranges;
}

std::string RangesText(std::span<const uint64_t> numbers, size_t most) {
  std::string text;
  for (size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    if (most-- == 0) return text + ",...";
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
      ++last;
    absl::StrAppend(&text, first == 0 ? "" : ",", numbers[first],
                    last > first ? absl::StrCat("-", numbers[last]) : "");
  }
  return text;
}

}  // namespace bitsolve

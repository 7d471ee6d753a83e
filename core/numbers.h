// Whole numbers as people and spreadsheets write them, and the lines around
// them.
#ifndef BITSOLVE_CORE_NUMBERS_H_
#define BITSOLVE_CORE_NUMBERS_H_

#include <cstddef>
#include <cstdint>
#include <optional>

#include "absl/numeric/int128.h"
#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace bitsolve {

// Of up to 38 digits: "-12", "12.0" or "1.2e+01". Not "1.000", which may be a
// thousand.
std::optional<absl::int128> WholeNumber(absl::string_view text);

// Whether it is like "1,200" or "-12 345 678".
bool HasThousandsMarks(absl::string_view text);

// Takes a comment off the line. An error if the line has a spreadsheet's error
// value, which only looks like one, or a cell that would pass for other
// numbers.
absl::Status PrepareNumbers(absl::string_view& line, uint64_t number);

// A line of words before the first row of numbers.
struct Title {
  // For when it has so many numbers that it may be a damaged row.
  absl::Status Ambiguous() const;

  uint64_t line = 0;
  size_t numbers = 0;
  size_t words = 0;
};

std::optional<Title> AsTitle(absl::string_view text, uint64_t line);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_NUMBERS_H_

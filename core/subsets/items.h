// The numbers to choose from, and how they are typed.
#ifndef BITSOLVE_CORE_SUBSETS_ITEMS_H_
#define BITSOLVE_CORE_SUBSETS_ITEMS_H_

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/numeric/int128.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/stop.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve::subsets {

// An item is above -2^64 and below 2^64, so no sum overflows.
using Number = absl::int128;

inline constexpr size_t kMaxItems = 100'000;

constexpr bool FitsAnItem(Number number) {
  return number < absl::MakeInt128(1, 0) && number > absl::MakeInt128(-1, 0);
}

struct Puzzle {
  std::vector<Number> items;       // Equal numbers are different items.
  std::optional<Number> sum = {};  // Without one, every subset is an answer.
};

// The places of a subset's items, in rising order.
using Subset = std::vector<size_t>;

std::string ToString(Number number);

// Numbers with spaces, commas, semicolons or line ends between them. NotFound
// if there are none, unless the text has "{}" or "[]".
absl::StatusOr<std::vector<Number>> ReadItems(Source source, const Stop* stop);

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_CORE_SUBSETS_ITEMS_H_

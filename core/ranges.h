// Sets of numbers as people write them: "3,17,20-25".
#ifndef BITSOLVE_CORE_RANGES_H_
#define BITSOLVE_CORE_RANGES_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace bitsolve {

struct Range {
  uint64_t first;
  uint64_t last;
};

std::optional<std::vector<Range>> ParseRanges(absl::string_view text);

// `numbers` must rise. After `most` ranges it ends in ",...".
std::string RangesText(std::span<const uint64_t> numbers, size_t most = 40);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_RANGES_H_

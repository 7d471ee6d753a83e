// Groups row sets into families, so that they can share most of a search.
#ifndef BITSOLVE_BITBOARD_QUEENS_FAMILIES_H_
#define BITSOLVE_BITBOARD_QUEENS_FAMILIES_H_

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bitsolve/bitboard/queens/lattice.h"

namespace bitsolve::queens {

inline constexpr size_t kMaxFamily = 32;

// The most members that a family of sets of `size` among `width` rows can have.
constexpr size_t MaxFamily(int size, int width) {
  const int other_rows = width - size + 2;
  const int pairs = size < 2 ? 1 : other_rows * (other_rows - 1) / 2;
  return std::min(kMaxFamily, static_cast<size_t>(pairs));
}

// Row sets of one size that differ in two rows at most.
struct Family {
  // Each member is these rows and two more. A set of fewer than two rows is a
  // family by itself, and shares all that it has.
  LineSet shared = 0;
  std::vector<LineSet> members;
};

// Divides `sets`, which are distinct subsets of `width` rows and of one size,
// into few families of at most kMaxFamily, the large ones first. Of a set
// and its `twin`, just one is kept.
std::vector<Family> GroupIntoFamilies(
    std::span<const LineSet> sets, int width,
    absl::FunctionRef<LineSet(LineSet)> twin = [](LineSet set) { return set; });

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_FAMILIES_H_

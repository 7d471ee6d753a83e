// The patterns that a puzzle's givens can be made to follow.
#ifndef BITSOLVE_CORE_SUDOKU_SYMMETRY_H_
#define BITSOLVE_CORE_SUDOKU_SYMMETRY_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/strings/string_view.h"
#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// `kMirror` is left to right, and `kDiagonal` is about the one from the top
// left.
enum class Symmetry { kNone, kRot180, kRot90, kMirror, kDiagonal };

inline constexpr std::array kAllSymmetries = {
    Symmetry::kNone, Symmetry::kRot180, Symmetry::kRot90, Symmetry::kMirror,
    Symmetry::kDiagonal};

constexpr absl::string_view Name(Symmetry symmetry) {
  constexpr std::array<absl::string_view, kAllSymmetries.size()> kNames = {
      "none", "rot180", "rot90", "mirror", "diagonal"};
  return kNames[static_cast<size_t>(symmetry)];
}

// The groups of cells that are given or blank together, by their first cell.
std::vector<std::vector<uint32_t>> SymmetricGroups(const Shape& shape,
                                                   Symmetry symmetry);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_SYMMETRY_H_

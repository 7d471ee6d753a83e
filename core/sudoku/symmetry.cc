#include "bitsolve/core/sudoku/symmetry.h"

namespace bitsolve::sudoku {
namespace {

size_t ImageOf(size_t cell, size_t size, Symmetry symmetry) {
  const size_t row = cell / size;
  const size_t column = cell % size;
  switch (symmetry) {
    case Symmetry::kRot180:
      return size * size - 1 - cell;
    case Symmetry::kRot90:
      return column * size + size - 1 - row;
    case Symmetry::kMirror:
      return row * size + size - 1 - column;
    case Symmetry::kDiagonal:
      return column * size + row;
    case Symmetry::kNone:
      break;
  }
  return cell;
}

}  // namespace

std::vector<std::vector<uint32_t>> SymmetricGroups(const Shape& shape,
                                                   Symmetry symmetry) {
  std::vector<std::vector<uint32_t>> groups;
  std::vector<bool> grouped(shape.cells());
  for (size_t first = 0; first < shape.cells(); ++first) {
    if (!grouped[first]) groups.emplace_back();
    for (size_t cell = first; !grouped[cell];
         cell = ImageOf(cell, shape.size, symmetry)) {
      grouped[cell] = true;
      groups.back().push_back(static_cast<uint32_t>(cell));
    }
  }
  return groups;
}

}  // namespace bitsolve::sudoku

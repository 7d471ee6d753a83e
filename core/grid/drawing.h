// Draws a path on a grid, for a terminal or as a picture.
#ifndef BITSOLVE_CORE_GRID_DRAWING_H_
#define BITSOLVE_CORE_GRID_DRAWING_H_

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "bitsolve/core/grid/grid.h"

namespace bitsolve {

inline constexpr size_t kMaxDrawnCells = 1 << 20;

struct PathPicture {
  size_t rows;
  size_t columns;
  std::function<bool(Place)> open;
  std::function<std::string(Place)> label;  // Null if the cells have none.
  std::span<const Place> path;
};

// A cell of the path has an arrow to the next, and the last has a dot.
std::string DrawText(const PathPicture& picture, bool bold);

std::string DrawSvg(const PathPicture& picture);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_GRID_DRAWING_H_

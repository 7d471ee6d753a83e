// A maze, and paths from its top left cell to its bottom right one.
#ifndef BITSOLVE_CORE_MAZE_MAZE_H_
#define BITSOLVE_CORE_MAZE_MAZE_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/strings/string_view.h"
#include "bitsolve/core/grid/grid.h"

namespace bitsolve::maze {

inline constexpr size_t kMaxCells = size_t{1} << 26;

// 0 is a wall.
using Maze = Grid<uint8_t>;

enum class Moves { kDownRight, kFour };

// A path is a string of these, and visits no cell twice.
inline constexpr absl::string_view kMoveLetters = "DLRU";

// Off the top or the left, a coordinate wraps round to a large number.
constexpr Place After(Place place, char move) {
  if (move == 'D') return {place.row + 1, place.column};
  if (move == 'U') return {place.row - 1, place.column};
  return {place.row, move == 'R' ? place.column + 1 : place.column - 1};
}

inline std::vector<Place> PlacesOf(absl::string_view path) {
  std::vector<Place> places = {Place{}};
  for (const char move : path) places.push_back(After(places.back(), move));
  return places;
}

}  // namespace bitsolve::maze

#endif  // BITSOLVE_CORE_MAZE_MAZE_H_

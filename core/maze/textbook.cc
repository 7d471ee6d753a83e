#include "bitsolve/core/maze/textbook.h"

#include <string>

namespace bitsolve::maze {
namespace {

struct NaiveSearch {
  bool Enter(Place place) {
    if (place.row >= free.rows || place.column >= free.columns) return true;
    uint8_t& cell = free.cells[place.row * free.columns + place.column];
    if (cell == 0) return true;
    if (!path.empty() && !meter.Visit()) return false;
    if (&cell == &free.cells.back()) return found(path);
    cell = 0;
    for (const char move : letters) {
      path.push_back(move);
      if (!Enter(After(place, move))) return false;
      path.pop_back();
    }
    cell = 1;
    return true;
  }

  Maze free;
  absl::string_view letters;
  Meter& meter;
  absl::FunctionRef<bool(absl::string_view)> found;
  std::string path = {};
};

}  // namespace

void SearchNaive(const Maze& maze, Moves moves, Meter& meter,
                 absl::FunctionRef<bool(absl::string_view path)> found) {
  NaiveSearch{maze, moves == Moves::kFour ? kMoveLetters : "DR", meter, found}
      .Enter({});
}

}  // namespace bitsolve::maze

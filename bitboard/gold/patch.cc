#include "bitsolve/bitboard/gold/patch.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace bitsolve::gold {
namespace {

template <class Each>
void ForEachNeighbour(const Mine& mine, Place place, const Each& each) {
  const auto [row, column] = place;
  for (const Place next : {Place{row - 1, column}, Place{row, column - 1},
                           Place{row, column + 1}, Place{row + 1, column}}) {
    if (next.row < mine.rows && next.column < mine.columns &&
        mine.at(next.row, next.column) > 0)
      each(next);
  }
}

// Moves the patch at `first`, which is in its top row, out of the mine.
Patch TakePatch(Mine& mine, Place first) {
  Patch patch;
  patch.corner = first;
  Place far = first;
  const auto take = [&](Place place) {
    patch.total +=
        std::exchange(mine.cells[place.row * mine.columns + place.column], 0);
    patch.places.push_back(place);
    patch.corner.column = std::min(patch.corner.column, place.column);
    far = {std::max(far.row, place.row), std::max(far.column, place.column)};
  };
  take(first);
  for (size_t next = 0; next < patch.places.size();)
    ForEachNeighbour(mine, patch.places[next++], take);
  patch.width = far.column - patch.corner.column + 1;
  patch.height = far.row - patch.corner.row + 1;
  patch.turned = patch.height < patch.width;
  if (patch.turned) std::swap(patch.width, patch.height);
  return patch;
}

}  // namespace

Place Patch::PlaceOf(Cell cell) const {
  const size_t line = cell / width;
  const size_t within = cell % width;
  return {corner.row + (turned ? within : line),
          corner.column + (turned ? line : within)};
}

Patch::Cell Patch::CellOf(Place place) const {
  const size_t row = place.row - corner.row;
  const size_t column = place.column - corner.column;
  return static_cast<Cell>(turned ? column * width + row
                                  : row * width + column);
}

std::vector<Patch> PatchesOf(const Mine& mine) {
  Mine left = mine;
  std::vector<Patch> patches;
  for (size_t cell = 0; cell < left.cells.size(); ++cell) {
    if (left.cells[cell] > 0) {
      patches.push_back(
          TakePatch(left, {cell / mine.columns, cell % mine.columns}));
    }
  }
  std::ranges::stable_sort(patches, std::greater(), &Patch::total);
  return patches;
}

PatchTables::PatchTables(const Mine& mine, const Patch& of)
    : patch(of), gold(of.area()), neighbours(of.area()), colours(of.area()) {
  for (const Place place : patch.places) {
    const Cell cell = patch.CellOf(place);
    gold[cell] = mine.at(place.row, place.column);
    colours[cell] = (place.row + place.column) % 2 == 0 ? 0 : 1;
    poorest_first[colours[cell]].push_back(cell);
    starts.push_back(cell);
    ForEachNeighbour(mine, place, [&](Place next) {
      neighbours[cell].push_back(patch.CellOf(next));
    });
  }
  const auto gold_of = [&](Cell cell) { return gold[cell]; };
  for (auto& cells : neighbours)
    std::ranges::stable_sort(cells, std::greater(), gold_of);
  for (auto& cells : poorest_first)
    std::ranges::stable_sort(cells, {}, gold_of);
  std::ranges::stable_sort(starts, std::greater(), gold_of);
  std::ranges::stable_sort(starts, {},
                           [&](Cell cell) { return neighbours[cell].size(); });
}

}  // namespace bitsolve::gold

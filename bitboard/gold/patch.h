// The connected patches of gold in a mine.
#ifndef BITSOLVE_BITBOARD_GOLD_PATCH_H_
#define BITSOLVE_BITBOARD_GOLD_PATCH_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "bitsolve/core/gold/mine.h"

namespace bitsolve::gold {

// A patch in the rectangle around it, turned so that its rows are the shorter.
struct Patch {
  using Cell = uint32_t;

  size_t area() const { return width * height; }
  Place PlaceOf(Cell cell) const;
  Cell CellOf(Place place) const;

  std::vector<Place> places;
  int64_t total = 0;
  Place corner;
  size_t width = 0;
  size_t height = 0;
  bool turned = false;
};

// The richest first.
std::vector<Patch> PatchesOf(const Mine& mine);

// What a search of one patch looks up.
struct PatchTables {
  using Cell = Patch::Cell;

  PatchTables(const Mine& mine, const Patch& of);

  const Patch& patch;
  std::vector<uint32_t> gold;
  std::vector<absl::InlinedVector<Cell, 4>> neighbours;  // The richest first.
  std::vector<uint8_t> colours;                          // As on a chessboard.
  std::array<std::vector<Cell>, 2> poorest_first;        // By colour.
  // The order in which cells are tried as the start: those with the fewest
  // neighbours first, since a good path is likely to end there.
  std::vector<Cell> starts;
};

}  // namespace bitsolve::gold

#endif  // BITSOLVE_BITBOARD_GOLD_PATCH_H_

// Counts the solutions of a tile: light half boards times dark half boards.
#ifndef BITSOLVE_BITBOARD_QUEENS_TILE_COUNTER_H_
#define BITSOLVE_BITBOARD_QUEENS_TILE_COUNTER_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "bitsolve/bitboard/queens/families.h"
#include "bitsolve/bitboard/queens/half_counter.h"
#include "bitsolve/bitboard/queens/stratum.h"
#include "bitsolve/core/count.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::queens {

// The solutions of a stratum whose light queens take these lines, and any Co.
struct Tile {
  const Stratum& stratum;
  const Family& dark_even_rows;           // Each is all but Re. In rising rank.
  const Family& light_odd_rows;           // Ro.
  std::span<const LineSet> even_columns;  // Ce, in rising rank.
};

// Holds one thread's tables.
class TileCounter {
 public:
  // The cells must be the greatest MaxCells() of the strata that it will meet.
  explicit TileCounter(const HalfCounterSpec& spec);

  // Adds the weights of the tile's solutions to the meter, and advances it by
  // `part` on the way. Throws
  // std::overflow_error if the widest counters might not hold a count.
  void Add(const Tile& tile, Meter& meter, double part);

  // An unbiased estimate of the seconds that Add would take, from one light and
  // one dark pass, which `choice` picks.
  double SampleSeconds(const Tile& tile, uint64_t choice, Meter& meter);

  Lists lists() const { return spec_.lists; }

 private:
  // Requires that the tile's columns fit the lanes. Returns nothing if a count
  // might have overflowed.
  std::optional<Count> CountLanes(const Tile& tile, Meter& meter);

  // Fills the light counts for one Re. Returns whether they are right.
  bool LightPass(const Tile& tile, size_t dark_member, Meter& meter);

  // Fills the dark counts for one Ro. Returns whether they are right.
  bool DarkPass(const Tile& tile, size_t light_member, Meter& meter);

  // The weighted solutions of one Ro, after its dark pass and all light passes.
  Count Join(const Tile& tile, size_t light_member) const;

  LineSet Re(const Tile& tile, size_t dark_member) const;

  // The first dark member whose Re has weight beside one Ro. All later ones do.
  size_t FirstPartner(const Tile& tile, size_t light_member) const;

  Table LightTable(const Tile& tile, size_t dark_member) const;
  Table DarkTable(const Tile& tile, size_t light_member) const;
  Table LargestLightTable(const Tile& tile) const;

  HalfCounterSpec spec_;
  std::unique_ptr<HalfCounter> halves_;
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_TILE_COUNTER_H_

// The vector kernel of the colour split: counts the placements on one colour.
//
// 1. seeds-inl.h places the queens on even columns.
// 2. shared_rows-inl.h adds those on odd columns, but for the last two.
// 3. short_lists-inl.h or long_lists-inl.h counts the ways to add those two,
//    without making them. With free[r][c] the bitset of placements that leave a
//    square free, two rows and two columns can be filled in
//
//      popcount(free[r][c] & free[s][d]) + popcount(free[r][d] & free[s][c])
//
//    ways, or in none if the four form a square, whose corners attack.
#ifndef BITSOLVE_BITBOARD_QUEENS_HALF_COUNTER_H_
#define BITSOLVE_BITBOARD_QUEENS_HALF_COUNTER_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "bitsolve/bitboard/queens/families.h"
#include "bitsolve/bitboard/queens/lattice.h"
#include "bitsolve/core/bits.h"
#include "bitsolve/core/isa.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::queens {

// Many half boards of one colour that are counted together. A half board is
// the rows and columns that the colour's queens take on its two lattices.
struct HalfBoards {
  bool HasLastPair() const { return row_sets.front() != shared_rows; }
  BitPair LastRows(size_t i) const { return BitsOf(row_sets[i] ^ shared_rows); }

  Colour colour = Colour::kLight;

  // On even columns ("seeds"): one row set, and a column set for each lane.
  LineSet seed_rows = 0;
  std::span<const LineSet> seed_columns;

  // On odd columns: the row sets of a family, and every column set whose entry
  // in `column_index` is below `column_sets`. The entries number the sets of
  // that size from 0.
  LineSet shared_rows = 0;
  std::span<const LineSet> row_sets;
  std::span<const uint16_t> column_index;
  size_t column_sets = 0;

  Blocks blocks = {};
};

// Where a counter keeps the counts of some HalfBoards: a cell for each row set
// and column set, with a count for each lane.
struct Table {
  // Each row ends in cells for counts that nobody wants.
  static constexpr uint16_t kSpareCells = 8;

  size_t RowCells() const { return column_sets + kSpareCells; }
  size_t Cells() const { return row_sets * RowCells(); }

  size_t first_cell = 0;
  size_t row_sets = 0;
  size_t column_sets = 0;
};

// The cells of one row set.
struct Row {
  size_t FirstCell() const {
    return table.first_cell + row_set * table.RowCells();
  }

  Table table;
  size_t row_set = 0;
};

// The two ways to take step 3.
enum class Lists { kShort, kLong };

// The largest board for short lists. Lists grow with the board, and beyond it
// they fill the vectors by themselves.
inline constexpr int kMaxShortListsSize = 25;
static_assert(DiagonalBits(kMaxShortListsSize) <= kLaneShift);

// Holds one thread's tables.
class HalfCounter {
 public:
  virtual ~HalfCounter() = default;

  virtual Isa isa() const = 0;

  // How many sets of even columns one call can take. It divides kMaxLanes.
  virtual size_t lanes() const = 0;

  // Fills the table at `first_cell`. Returns false if the meter gave up, or if
  // a count might be too large for a cell or for Multiply. A node is a
  // placement that lacks only its last two queens.
  virtual bool Count(const HalfBoards& boards, size_t first_cell,
                     Meter& meter) = 0;

  // For each lane, sums the products of the two rows' counts over the column
  // sets from `begin` to `end`.
  virtual void Multiply(const Row& a, const Row& b, size_t begin, size_t end,
                        std::span<uint64_t, kMaxLanes> sums) const = 0;
};

struct HalfCounterSpec {
  int n = 0;                 // From 0 to kMaxCountSize.
  Isa isa = Isa::kPortable;  // One that the CPU supports.
  Lists lists = Lists::kLong;
  size_t cells = 0;
  size_t level_capacity = 0;  // The most placements kept for one shared row.
  Blocks light_blocks = {};
  Blocks dark_blocks = {};
};

// The most memory that such a counter takes.
uint64_t MostBytes(const HalfCounterSpec& spec);

std::unique_ptr<HalfCounter> NewHalfCounter(const HalfCounterSpec& spec);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_HALF_COUNTER_H_

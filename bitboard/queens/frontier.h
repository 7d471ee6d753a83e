// The row by row search, with a partial solution in each vector lane.
#ifndef BITSOLVE_BITBOARD_QUEENS_FRONTIER_H_
#define BITSOLVE_BITBOARD_QUEENS_FRONTIER_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bitsolve/bitboard/queens/row_board.h"
#include "bitsolve/core/isa.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::queens {

// Holds one thread's lists. A node is a queen placed that leaves the next row a
// free square.
class Frontier {
 public:
  // A solution's key is its root's number, then 4 bits for each row: the place
  // of its queen among the root's open columns. So keys sort as solutions do.
  static constexpr size_t kMaxKeyedRows = 13;
  static constexpr size_t kMaxRoots = 1024;

  virtual ~Frontier() = default;

  // Adds to the meter the solutions below `roots`, which all lack the rows from
  // `row` on. Also appends their keys, in no order, unless `keys` is null.
  virtual void Search(std::span<const RowState> roots, size_t row,
                      std::vector<uint64_t>* keys, Meter& meter) = 0;
};

// `unblocked` is as for a RowBoard.
std::unique_ptr<Frontier> NewFrontier(Isa isa,
                                      std::span<const uint64_t> unblocked);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_FRONTIER_H_

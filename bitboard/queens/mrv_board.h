// A board up to kMaxListSize, filled from its tightest line, on vectors.
#ifndef BITSOLVE_BITBOARD_QUEENS_MRV_BOARD_H_
#define BITSOLVE_BITBOARD_QUEENS_MRV_BOARD_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bitsolve/bitboard/queens/tightest_line.h"
#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/core/isa.h"
#include "bitsolve/core/queens/size.h"

namespace bitsolve::queens {

// The board twice over: side 0 is its rows, and side 1 its columns.
struct alignas(kCacheLineBytes) MrvState {
  static constexpr size_t kAlive = 2 * kMaxListSize;

  std::array<std::array<uint64_t, kMaxListSize>, 2> free;  // Squares, by line.
  std::array<uint8_t, kMaxListSize> columns;  // Of the rows that have a queen.
  std::array<uint64_t, 2> open;               // The lines that have none.
};

// A move also places every queen that it forces.
class MrvBoard {
 public:
  using Choice = Move;

  // Requires a board with no queens.
  MrvBoard(const Board& board, Isa isa);

  size_t size() const { return n_; }
  bool Complete() const {
    return dead_moves_ == 0 && states_[depth_].open[0] == 0;
  }
  Moves Choices() const;

  // Takes any square. One that can't have a queen leaves no choices.
  void Apply(Move move);
  void Undo(Move /*move*/) { --(dead_moves_ > 0 ? dead_moves_ : depth_); }

  static std::string Describe(Move move) {
    return absl::StrCat("row ", move.row, ", column ", move.column);
  }

  // Requires a complete board.
  Solution solution() const;

 private:
  // Returns a line that has run out of squares, or kAlive.
  using Place = size_t (*)(const MrvState& from, Move move, size_t n,
                           MrvState& to);

  size_t n_;
  Place place_;
  std::vector<MrvState> states_;
  size_t depth_ = 0;
  size_t dead_moves_ = 0;
  LineFailures failures_{2 * kMaxListSize};
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_MRV_BOARD_H_

// A board of any size, filled from its tightest line.
#ifndef BITSOLVE_BITBOARD_QUEENS_LARGE_BOARD_H_
#define BITSOLVE_BITBOARD_QUEENS_LARGE_BOARD_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "bitsolve/bitboard/queens/tightest_line.h"

namespace bitsolve::queens {

// Keeps a count for each line, so that a move takes linear time.
class LargeBoard {
 public:
  using Choice = Move;

  // Requires a board with no queens.
  explicit LargeBoard(const Board& board);

  size_t size() const { return n_; }
  bool Complete() const { return steps_.size() == n_; }
  Moves Choices() const;
  void Apply(Choice square);
  void Undo(Choice square);

  // Requires a complete board.
  Solution solution() const;

 private:
  // The unblocked squares of each row, column and diagonal, numbered so.
  using Lines = std::vector<std::vector<Choice>>;

  struct Step {
    Choice queen;
    uint32_t trail_before;
  };

  size_t n_;
  std::shared_ptr<const Lines> lines_;
  std::vector<uint8_t> free_;    // By square.
  std::vector<int32_t> counts_;  // Of free squares, by row and then by column.
  std::vector<Choice> trail_;    // The squares that are no longer free.
  uint32_t trail_size_ = 0;
  std::vector<Step> steps_;
  mutable LineFailures failures_;
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_LARGE_BOARD_H_

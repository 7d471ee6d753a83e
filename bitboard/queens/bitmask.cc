#include "bitsolve/bitboard/queens/bitmask.h"

#include <bit>
#include <cstdint>
#include <vector>

#include "bitsolve/core/bits.h"
#include "bitsolve/core/subtrees.h"

namespace bitsolve::queens {
namespace {

// The rows filled so far, as the columns that they attack in the next row. The
// diagonals rotate through 64 bits, so that a step can be undone with no
// stack. That makes it faster than RowBoard, and limits it to 32 columns.
class MaskBoard {
 public:
  using Choice = int;  // A column.

  explicit MaskBoard(int n) : open_columns_(LowBits(n)) {}

  bool Complete() const { return open_columns_ == 0; }

  Members<uint64_t> Choices() const {
    return Members(open_columns_ & ~(leftward_ | rightward_));
  }

  void Apply(int column) {
    const uint64_t queen = uint64_t{1} << column;
    open_columns_ ^= queen;
    leftward_ = std::rotr(leftward_ ^ queen, 1);
    rightward_ = std::rotl(rightward_ ^ queen, 1);
  }

  void Undo(int column) {
    const uint64_t queen = uint64_t{1} << column;
    open_columns_ ^= queen;
    leftward_ = std::rotl(leftward_, 1) ^ queen;
    rightward_ = std::rotr(rightward_, 1) ^ queen;
  }

 private:
  uint64_t open_columns_;
  uint64_t leftward_ = 0;
  uint64_t rightward_ = 0;
};

// The boards whose first queen off the middle column stands left of it: one of
// each mirrored pair of solutions. Requires n >= 2.
std::vector<MaskBoard> LeftHandedBoards(int n) {
  std::vector<MaskBoard> boards;
  const auto extend_left = [&](const MaskBoard& board) {
    for (const int column : board.Choices()) {
      if (column < n / 2) boards.emplace_back(board).Apply(column);
    }
  };
  MaskBoard board(n);
  extend_left(board);
  if (n % 2 == 1) {
    board.Apply(n / 2);
    extend_left(board);
  }
  return boards;
}

}  // namespace

std::unique_ptr<Units> BitmaskUnits(int n) {
  if (n < 2) return SubtreeUnits(std::vector{MaskBoard(n)}, 1);
  // A small board is over before finer subtrees would pay.
  const size_t wanted = n < 12 ? 1 : 1024;
  return SubtreeUnits(SplitIntoSubtrees(LeftHandedBoards(n), wanted), 2);
}

}  // namespace bitsolve::queens

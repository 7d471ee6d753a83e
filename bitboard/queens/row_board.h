// A board with blocked squares, filled from the top row down.
#ifndef BITSOLVE_BITBOARD_QUEENS_ROW_BOARD_H_
#define BITSOLVE_BITBOARD_QUEENS_ROW_BOARD_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "bitsolve/core/bits.h"
#include "bitsolve/core/queens/size.h"

namespace bitsolve::queens {

// What the rows above leave to a row.
struct RowState {
  uint64_t open = 0;  // The columns.
  uint64_t leftward = 0;
  uint64_t rightward = 0;
};

class RowBoard {
 public:
  using Choice = int;  // A column.

  // `unblocked` has a set of columns for each row, and must outlive all copies.
  explicit RowBoard(std::span<const uint64_t> unblocked)
      : unblocked_(unblocked) {
    for (size_t i = 0; i < unblocked.size(); ++i)
      states_[0].open |= uint64_t{1} << i;
  }

  bool Complete() const { return row_ == unblocked_.size(); }

  uint64_t FreeColumns() const {
    return unblocked_[row_] & state().open &
           ~(state().leftward | state().rightward);
  }

  Members<uint64_t> Choices() const { return Members(FreeColumns()); }

  void Apply(int column) {
    const uint64_t queen = uint64_t{1} << column;
    const auto [open, leftward, rightward] = state();
    columns_[row_++] = static_cast<uint8_t>(column);
    states_[row_] = {open ^ queen, (leftward | queen) >> 1,
                     (rightward | queen) << 1};
  }

  void Undo(int /*column*/) { --row_; }

  std::string Describe(int column) const {
    return absl::StrCat("row ", row_, ", column ", column);
  }

  const RowState& state() const { return states_[row_]; }

  // Of the rows filled.
  std::span<const uint8_t> columns() const { return {columns_.data(), row_}; }

 private:
  std::span<const uint64_t> unblocked_;
  size_t row_ = 0;
  std::array<uint8_t, kMaxListSize> columns_{};
  std::array<RowState, kMaxListSize + 1> states_{};
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_ROW_BOARD_H_

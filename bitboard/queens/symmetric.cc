#include "bitsolve/bitboard/queens/symmetric.h"

#include <array>
#include <vector>

#include "bitsolve/core/bits.h"
#include "bitsolve/core/queens/size.h"
#include "bitsolve/core/subtrees.h"

namespace bitsolve::queens {
namespace {

// A board that a half turn keeps, filled from the top and bottom at once. No
// mirror keeps a solution, so the first queen stands in the left half.
class HalfTurnBoard {
 public:
  using Choice = int;  // A column.

  // A queen on a long diagonal or the middle column would attack its image. The
  // centre of an odd board always has a queen.
  explicit HalfTurnBoard(int n)
      : last_(n - 1),
        open_(LowBits(n) ^ static_cast<uint32_t>(n % 2) << n / 2),
        rising_(uint64_t{1} << last_),
        falling_(rising_) {}

  bool Complete() const { return open_ == 0; }

  Members<uint64_t> Choices() const {
    const uint64_t open = row_ == 0 ? open_ & LowBits((last_ + 1) / 2) : open_;
    return Members(open & ~(rising_ >> row_ | falling_ >> (last_ - row_)));
  }

  void Apply(int column) {
    columns_[static_cast<size_t>(row_)] = static_cast<uint8_t>(column);
    Toggle(row_++, column);
  }

  void Undo(int column) { Toggle(--row_, column); }

  // For it and its mirror image: the half turn, and perhaps both quarter turns.
  uint64_t Weight() const {
    for (int row = 0; row < row_; ++row) {
      if (ColumnOf(ColumnOf(row)) != last_ - row) return 2;
    }
    return 6;
  }

 private:
  void Toggle(int row, int column) {
    const auto with_image = [](int line, int last) {
      return uint64_t{1} << line | uint64_t{1} << (last - line);
    };
    open_ ^= with_image(column, last_);
    rising_ ^= with_image(row + column, 2 * last_);
    falling_ ^= with_image(last_ - row + column, 2 * last_);
  }

  // Of any row but the middle one.
  int ColumnOf(int row) const {
    return row < row_ ? columns_[static_cast<size_t>(row)]
                      : last_ - ColumnOf(last_ - row);
  }

  int last_;
  int row_ = 0;
  uint64_t open_;
  uint64_t rising_;
  uint64_t falling_;
  std::array<uint8_t, kMaxCountSize / 2> columns_{};
};

}  // namespace

std::unique_ptr<Units> SymmetricUnits(int n) {
  return UnitsOf(SplitIntoSubtrees(std::vector{HalfTurnBoard(n)}, 256),
                 [](HalfTurnBoard board, Meter& meter) {
                   Search(board, meter, [&](const HalfTurnBoard& solved) {
                     meter.AddSolutions(solved.Weight());
                     return true;
                   });
                 });
}

bool IsLeastOfItsClass(std::span<const uint8_t> columns) {
  const size_t n = columns.size();
  std::array<uint8_t, kMaxListSize> rows{};
  for (size_t row = 0; row < n; ++row)
    rows[columns[row]] = static_cast<uint8_t>(row);
  for (unsigned symmetry = 1; symmetry < 8; ++symmetry) {
    const uint8_t* const lines =
        (symmetry & 1) != 0 ? rows.data() : columns.data();
    for (size_t row = 0; row < n; ++row) {
      const size_t line = lines[(symmetry & 2) != 0 ? n - 1 - row : row];
      const size_t image = (symmetry & 4) != 0 ? n - 1 - line : line;
      if (image < columns[row]) return false;
      if (image > columns[row]) break;
    }
  }
  return true;
}

}  // namespace bitsolve::queens

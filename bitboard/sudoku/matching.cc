#include "bitsolve/bitboard/sudoku/matching.h"

#include <array>
#include <bit>

namespace bitsolve::sudoku {
namespace {

// Gives digits to the cells of one unit, moving earlier cells aside as needed.
class Matching {
 public:
  bool Add(DigitSet candidates) {
    DigitSet tried = 0;
    return Place(candidates, tried);
  }

 private:
  bool Place(DigitSet candidates, DigitSet& tried) {
    if (const DigitSet free = candidates & ~taken_; free != 0) {
      taken_ |= LowestBit(free);
      holders_[static_cast<size_t>(std::countr_zero(free))] = candidates;
      return true;
    }
    while ((candidates & ~tried) != 0) {
      const auto digit =
          static_cast<size_t>(std::countr_zero(candidates & ~tried));
      tried |= DigitSet{1} << digit;
      if (Place(holders_[digit], tried)) {
        holders_[digit] = candidates;
        return true;
      }
    }
    return false;
  }

  DigitSet taken_ = 0;
  std::array<DigitSet, kMaxSize>
      holders_{};  // The candidates of each digit's cell.
};

}  // namespace

bool UnitsCanBeFilled(const Shape& shape,
                      std::span<const DigitSet> candidates) {
  for (size_t unit = 0; unit < shape.units(); ++unit) {
    Matching matching;
    for (size_t i = 0; i < shape.size; ++i) {
      if (!matching.Add(candidates[shape.CellOf(unit, i)])) return false;
    }
  }
  return true;
}

}  // namespace bitsolve::sudoku

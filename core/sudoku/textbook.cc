#include "bitsolve/core/sudoku/textbook.h"

#include <array>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bitsolve/core/search.h"
#include "bitsolve/core/sudoku/check.h"

namespace bitsolve::sudoku {
namespace {

bool Conflicts(const Grid& grid, const Shape& shape, size_t cell,
               uint8_t digit) {
  const size_t row = cell / shape.size;
  const size_t column = cell % shape.size;
  for (size_t i = 0; i < shape.size; ++i) {
    if (grid[row * shape.size + i] == digit ||
        grid[i * shape.size + column] == digit)
      return true;
  }
  const size_t top = row - row % shape.box_rows;
  // NOLINTNEXTLINE(clang-analyzer-core.*): a box has two columns at least.
  const size_t left = column - column % shape.box_columns;
  for (size_t r = top; r < top + shape.box_rows; ++r) {
    for (size_t c = left; c < left + shape.box_columns; ++c) {
      if (grid[r * shape.size + c] == digit) return true;
    }
  }
  return false;
}

bool FillByScanning(const Puzzle& puzzle, Grid& grid, size_t cell, Meter& meter,
                    Found found) {
  const Shape shape = grid.shape();
  while (cell < shape.cells() && grid[cell] != 0) ++cell;
  if (cell == shape.cells()) return found(grid);
  const DigitSet allowed = puzzle.Allowed(cell);
  for (uint8_t digit = 1; digit <= shape.size; ++digit) {
    if ((allowed >> (digit - 1) & 1) == 0 ||
        Conflicts(grid, shape, cell, digit))
      continue;
    grid[cell] = digit;
    if (!meter.Visit() || !FillByScanning(puzzle, grid, cell + 1, meter, found))
      return false;
    grid[cell] = 0;
  }
  return true;
}

class BitsetBoard {
 public:
  using Choice = int;  // A digit, less one.

  explicit BitsetBoard(const Puzzle& puzzle) : grid_(puzzle.givens) {
    const Shape shape = grid_.shape();
    for (size_t cell = 0; cell < shape.cells(); ++cell) {
      const Blank place = {cell, shape.UnitsOf(cell), puzzle.Allowed(cell)};
      if (grid_[cell] == 0) {
        blanks_.push_back(place);
      } else {
        Toggle(place, grid_[cell] - 1);
      }
    }
  }

  const Grid& grid() const { return grid_; }
  bool Complete() const { return filled_ == blanks_.size(); }

  Members<DigitSet> Choices() const {
    const auto& [cell, units, allowed] = blanks_[filled_];
    return Members(allowed &
                   ~(used_[units[0]] | used_[units[1]] | used_[units[2]]));
  }

  void Apply(int digit) {
    grid_[blanks_[filled_].cell] = static_cast<uint8_t>(digit + 1);
    Toggle(blanks_[filled_++], digit);
  }

  void Undo(int digit) { Toggle(blanks_[--filled_], digit); }

  std::string Describe(int digit) const {
    const size_t size = grid_.shape().size;
    const size_t cell = blanks_[filled_].cell;
    return absl::StrCat(digit + 1, " at ", cell / size, ",", cell % size);
  }

 private:
  struct Blank {
    size_t cell;
    std::array<size_t, 3> units;
    DigitSet allowed;
  };

  void Toggle(const Blank& place, int digit) {
    for (const size_t unit : place.units) used_[unit] ^= DigitSet{1} << digit;
  }

  Grid grid_;
  std::vector<Blank> blanks_;
  size_t filled_ = 0;
  std::array<DigitSet, 3 * kMaxSize> used_{};
};

// Both searches only look at the blanks.
bool GivensAgree(const Puzzle& puzzle) {
  for (size_t cell = 0; cell < puzzle.marks.size(); ++cell) {
    if (puzzle.Allowed(cell) == 0) return false;
  }
  return !FindClash(puzzle.givens).has_value();
}

}  // namespace

void SearchNaive(const Puzzle& puzzle, Meter& meter, Found found) {
  Grid grid = puzzle.givens;
  if (GivensAgree(puzzle)) FillByScanning(puzzle, grid, 0, meter, found);
}

void SearchWithBitsets(const Puzzle& puzzle, Meter& meter, Found found) {
  if (!GivensAgree(puzzle)) return;
  Search(BitsetBoard(puzzle), meter,
         [&](const BitsetBoard& solved) { return found(solved.grid()); });
}

}  // namespace bitsolve::sudoku

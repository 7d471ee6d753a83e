#include "bitsolve/core/sudoku/check.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace bitsolve::sudoku {
namespace {

std::string CellName(const Grid& grid, size_t cell) {
  const size_t size = grid.shape().size;
  return absl::StrFormat("row %d, column %d", cell / size + 1, cell % size + 1);
}

// With a fixed extent, for the size that comes in millions, it is a few
// vectors.
template <size_t kExtent>
uint8_t Greatest(std::span<const uint8_t, kExtent> digits) {
  uint8_t greatest = 0;
  for (const uint8_t digit : digits) greatest = std::max(greatest, digit);
  return greatest;
}

// Several times faster than finding the two cells.
bool HasClash(const Grid& grid) {
  const Shape shape = grid.shape();
  const uint8_t* digit = grid.cells().data();
  std::array<DigitSet, kMaxSize> columns{};
  DigitSet twice = 0;
  for (size_t top = 0; top < shape.size; top += shape.box_rows) {
    std::array<DigitSet, kMaxSize> boxes{};
    for (size_t row = top; row < top + shape.box_rows; ++row) {
      DigitSet in_row = 0;
      for (size_t column = 0, box = 0; column < shape.size; ++box) {
        for (size_t i = 0; i < shape.box_columns; ++i, ++column) {
          const DigitSet bit = DigitSet{1} << *digit++ >> 1;
          twice |= bit & (in_row | columns[column] | boxes[box]);
          in_row |= bit;
          columns[column] |= bit;
          boxes[box] |= bit;
        }
      }
    }
  }
  return twice != 0;
}

// The same for the cells themselves, in a puzzle with no marks.
bool FillsAndKeeps(const Grid& givens, const Grid& solution) {
  const std::span<const uint8_t> given = givens.cells();
  const std::span<const uint8_t> digits = solution.cells();
  const auto size = static_cast<uint8_t>(solution.size());
  uint8_t faults = 0;
  for (size_t cell = 0; cell < digits.size(); ++cell) {
    const uint8_t digit = digits[cell];
    const uint8_t changed = given[cell] != 0 ? given[cell] ^ digit : 0;
    faults |= static_cast<uint8_t>(static_cast<uint8_t>(digit - 1) >= size);
    faults |= changed;
  }
  return faults == 0;
}

}  // namespace

absl::Status Validate(const Puzzle& puzzle) {
  const Grid& givens = puzzle.givens;
  if (std::ranges::find(kSizes, givens.size()) == kSizes.end()) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the size must be 4, 6, 9, 16 or 25, not ", givens.size()));
  }
  const uint8_t greatest = givens.size() == 9
                               ? Greatest(givens.cells().first<81>())
                               : Greatest(givens.cells());
  if (greatest > givens.size()) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "a grid of size %d cannot hold %d", givens.size(), greatest));
  }
  if (!puzzle.marks.empty() &&
      (puzzle.marks.size() != givens.cells().size() ||
       std::ranges::max(puzzle.marks) > givens.shape().digits())) {
    return absl::InvalidArgumentError("the pencil marks do not fit the grid");
  }
  return absl::OkStatus();
}

std::optional<std::string> FindClash(const Grid& grid) {
  if (!HasClash(grid)) return std::nullopt;
  const Shape shape = grid.shape();
  constexpr std::array kKinds = {"row", "column", "box"};
  for (size_t unit = 0; unit < shape.units(); ++unit) {
    std::array<std::optional<size_t>, kMaxSize + 1> holder;
    for (size_t i = 0; i < shape.size; ++i) {
      const size_t cell = shape.CellOf(unit, i);
      if (grid[cell] != 0 && holder[grid[cell]].has_value()) {
        return absl::StrFormat("%s and %s are the same in one %s",
                               CellName(grid, *holder[grid[cell]]),
                               CellName(grid, cell), kKinds[unit / shape.size]);
      }
      holder[grid[cell]] = cell;
    }
  }
  return std::nullopt;
}

std::optional<std::string> FindFault(const Puzzle& puzzle,
                                     const Grid& solution) {
  if (solution.size() != puzzle.givens.size()) {
    return absl::StrFormat("the solution has size %d, and the puzzle %d",
                           solution.size(), puzzle.givens.size());
  }
  if (puzzle.marks.empty() && FillsAndKeeps(puzzle.givens, solution))
    return FindClash(solution);
  for (size_t cell = 0; cell < solution.cells().size(); ++cell) {
    const char* fault = nullptr;
    if (solution[cell] == 0) {
      fault = " is blank";
    } else if (solution[cell] > solution.size()) {
      fault = " is too large";
    } else if ((puzzle.Allowed(cell) >> (solution[cell] - 1) & 1) == 0) {
      fault = puzzle.marks.empty() ? " differs from the given"
                                   : " is not among the pencil marks";
    }
    if (fault != nullptr) return CellName(solution, cell) + fault;
  }
  return FindClash(solution);
}

}  // namespace bitsolve::sudoku

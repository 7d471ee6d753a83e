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

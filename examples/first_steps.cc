// Counts queens, and solves a Sudoku.
#include <iostream>

#include "bitsolve/api/queens.h"
#include "bitsolve/api/sudoku.h"

int main() {
  const auto queens = bitsolve::queens::CountSolutions(12);
  if (!queens.ok()) return 1;
  std::cout << queens->count << "\n";

  const auto answer = bitsolve::sudoku::Solve(
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419.."
      "5....8..79");
  if (!answer.ok()) return 1;
  std::cout << ToString(answer->first) << "\n";
}

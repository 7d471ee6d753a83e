// A problem of your own on the search template: knight's tours from a corner.
#include <array>
#include <cstdint>
#include <iostream>
#include <string>

#include "bitsolve/api/search.h"

constexpr int kSide = 5;
constexpr int kSquares = kSide * kSide;

// For each square, the set of those that are a knight's move away.
constexpr auto kJumps = [] {
  std::array<uint64_t, kSquares> jumps{};
  for (int from = 0; from < kSquares; ++from) {
    for (int to = 0; to < kSquares; ++to) {
      const int area =
          (from / kSide - to / kSide) * (from % kSide - to % kSide);
      if (area * area == 4)
        jumps.at(static_cast<size_t>(from)) |= uint64_t{1} << to;
    }
  }
  return jumps;
}();

struct Tour {
  using Choice = int;  // A square.

  bool Complete() const { return length == kSquares; }
  auto Choices() const {
    return bitsolve::Members(kJumps[squares[length - 1]] & ~visited);
  }
  void Apply(int square) {
    visited ^= uint64_t{1} << square;
    squares[length++] = static_cast<uint16_t>(square);
  }
  void Undo(int square) {
    visited ^= uint64_t{1} << square;
    --length;
  }

  std::array<uint16_t, kSquares> squares = {0};
  size_t length = 1;
  uint64_t visited = 1;
};

int main() {
  const auto first = bitsolve::search::Solve(Tour());
  const auto all = bitsolve::search::CountSolutions(Tour());
  if (!first.ok() || !all.ok() || !first->solution.has_value()) return 1;
  for (const int square : first->solution->squares) std::cout << square << " ";
  std::cout << "\nis the first of " << all->count << " tours\n";
}

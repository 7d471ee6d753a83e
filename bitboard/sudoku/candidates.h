// The candidates of a grid of any size, kept free of naked and hidden singles.
#ifndef BITSOLVE_BITBOARD_SUDOKU_CANDIDATES_H_
#define BITSOLVE_BITBOARD_SUDOKU_CANDIDATES_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

// Works on states that the caller holds, so that a guess is a copy. A state is
// each cell's digits, then for each unit and digit the places where it can go.
class Propagator {
 public:
  using State = std::span<uint32_t>;

  explicit Propagator(Shape shape);

  const Shape& shape() const { return shape_; }
  size_t StateWords() const { return 4 * shape_.cells(); }

  // These return false at a contradiction, and leave the state unusable.
  bool Start(State state, std::span<const DigitSet> candidates);
  bool Remove(State state, size_t cell, DigitSet digits);

  // The unsolved cell with the fewest candidates, or the number of cells if all
  // are solved. Of equals, it is the one with the most unsolved cells near it.
  size_t FewestCandidates(std::span<const uint32_t> state) const;

 private:
  // A cell's place in one of its units.
  struct Seat {
    uint16_t
        places;  // Where in a state the unit's places for the first digit are.
    uint16_t unit;
    uint32_t bit;
  };
  struct Single {
    uint16_t cell;
    uint16_t digit;
  };

  // Lists the digits that have one place in a unit, other than `given` ones.
  bool FindHiddenSingles(State state, std::span<const DigitSet> given);

  bool Strike(State state, size_t cell, DigitSet digits);
  bool Settle(State state);

  Shape shape_;
  std::vector<std::array<Seat, 3>> seats_;  // By cell.
  std::vector<uint16_t> cells_;             // By unit, then by place.
  std::vector<Single> singles_;             // Found, and not yet acted on.
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_BITBOARD_SUDOKU_CANDIDATES_H_

#include "bitsolve/bitboard/sudoku/candidates.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace bitsolve::sudoku {

Propagator::Propagator(Shape shape) : shape_(shape), seats_(shape.cells()) {
  for (size_t unit = 0; unit < shape.units(); ++unit) {
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): size 0 has no units.
    const size_t kind = unit / shape.size;
    for (size_t place = 0; place < shape.size; ++place) {
      const size_t cell = shape.CellOf(unit, place);
      cells_.push_back(static_cast<uint16_t>(cell));
      seats_[cell][kind] = {
          static_cast<uint16_t>(shape.cells() + unit * shape.size),
          static_cast<uint16_t>(unit), uint32_t{1} << place};
    }
  }
}

bool Propagator::Start(State state, std::span<const DigitSet> candidates) {
  // The givens go first and in bulk, which is most of the striking.
  std::array<DigitSet, 3 * kMaxSize> given{};
  for (size_t cell = 0; cell < shape_.cells(); ++cell) {
    if (!std::has_single_bit(candidates[cell])) continue;
    for (const Seat& seat : seats_[cell]) {
      if ((given[seat.unit] & candidates[cell]) != 0) return false;
      given[seat.unit] |= candidates[cell];
    }
  }
  std::ranges::fill(state, 0);
  singles_.clear();
  for (size_t cell = 0; cell < shape_.cells(); ++cell) {
    const auto& [row, column, box] = seats_[cell];
    DigitSet digits = candidates[cell];
    if (!std::has_single_bit(digits))
      digits &= ~(given[row.unit] | given[column.unit] | given[box.unit]);
    if (digits == 0) return false;
    state[cell] = digits;
    for (const int digit : Members(digits)) {
      for (const Seat& seat : seats_[cell])
        state[seat.places + static_cast<size_t>(digit)] |= seat.bit;
    }
    if (std::has_single_bit(digits) && digits != candidates[cell]) {
      singles_.push_back({static_cast<uint16_t>(cell),
                          static_cast<uint16_t>(std::countr_zero(digits))});
    }
  }
  return FindHiddenSingles(state, given) && Settle(state);
}

bool Propagator::FindHiddenSingles(State state,
                                   std::span<const DigitSet> given) {
  for (size_t unit = 0; unit < shape_.units(); ++unit) {
    for (const int digit : Members(shape_.digits() & ~given[unit])) {
      const uint32_t places = state[shape_.cells() + unit * shape_.size +
                                    static_cast<size_t>(digit)];
      if (places == 0) return false;
      if (std::has_single_bit(places)) {
        singles_.push_back(
            {cells_[unit * shape_.size +
                    static_cast<size_t>(std::countr_zero(places))],
             static_cast<uint16_t>(digit)});
      }
    }
  }
  return true;
}

bool Propagator::Remove(State state, size_t cell, DigitSet digits) {
  singles_.clear();
  return Strike(state, cell, digits) && Settle(state);
}

// Requires that the cell has these candidates.
inline bool Propagator::Strike(State state, size_t cell, DigitSet digits) {
  const DigitSet left = state[cell] ^= digits;
  if (WithoutLowestBit(left) == 0) {
    if (left == 0) return false;
    singles_.push_back({static_cast<uint16_t>(cell),
                        static_cast<uint16_t>(std::countr_zero(left))});
  }
  for (const int digit : Members(digits)) {
    for (const Seat& seat : seats_[cell]) {
      const uint32_t places = state[seat.places + static_cast<size_t>(digit)] ^=
          seat.bit;
      if (WithoutLowestBit(places) != 0) continue;
      if (places == 0) return false;
      const uint16_t only =
          cells_[seat.unit * shape_.size +
                 static_cast<size_t>(std::countr_zero(places))];
      // If it is a naked single too, it has been listed as that.
      if (WithoutLowestBit(state[only]) != 0)
        singles_.push_back({only, static_cast<uint16_t>(digit)});
    }
  }
  return true;
}

bool Propagator::Settle(State state) {
  for (size_t next = 0; next < singles_.size();) {  // The list grows meanwhile.
    const auto [cell, digit] = singles_[next++];
    const DigitSet kept = DigitSet{1} << digit;
    if ((state[cell] & kept) == 0) return false;
    // Striking the others lists the cell again, as a naked single.
    if (state[cell] != kept) {
      if (!Strike(state, cell, state[cell] ^ kept)) return false;
      continue;
    }
    for (const Seat& seat : seats_[cell]) {
      for (const int place : Members(state[seat.places + digit] ^ seat.bit)) {
        if (!Strike(
                state,
                cells_[seat.unit * shape_.size + static_cast<size_t>(place)],
                kept))
          return false;
      }
    }
  }
  return true;
}

size_t Propagator::FewestCandidates(std::span<const uint32_t> state) const {
  std::array<uint32_t, 3 * kMaxSize> unsolved{};
  std::array<uint16_t, kMaxSize * kMaxSize> open;
  size_t count = 0;
  for (size_t cell = 0; cell < shape_.cells(); ++cell) {
    open[count] = static_cast<uint16_t>(cell);
    count += WithoutLowestBit(state[cell]) != 0 ? 1U : 0U;
  }
  for (const uint16_t cell : std::span(open).first(count)) {
    for (const Seat& seat : seats_[cell]) ++unsolved[seat.unit];
  }
  // Candidates, then solved cells nearby, then the cell, as one number.
  uint32_t best = std::numeric_limits<uint32_t>::max();
  for (const uint16_t cell : std::span(open).first(count)) {
    const auto& [row, column, box] = seats_[cell];
    const uint32_t near =
        unsolved[row.unit] + unsolved[column.unit] + unsolved[box.unit];
    best =
        std::min(best, static_cast<uint32_t>(std::popcount(state[cell])) << 24 |
                           (255 - near) << 16 | cell);
  }
  return count == 0 ? shape_.cells() : best & 0xffff;
}

}  // namespace bitsolve::sudoku

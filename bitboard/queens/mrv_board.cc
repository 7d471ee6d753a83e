#include "bitsolve/bitboard/queens/mrv_board.h"

#include <algorithm>
#include <bit>

#include "bitsolve/core/bits.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bitsolve/bitboard/queens/mrv_board.cc"
#include "hwy/foreach_target.h"
// These must follow it.
#include "bitsolve/bitboard/simd/dispatch.h"
#include "bitsolve/bitboard/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
namespace lanes = simd::HWY_NAMESPACE;

constexpr size_t kLast = kMaxListSize - 1;

// Entry kLast + i - j is the distance between the lines i and j.
constexpr auto kDistances = [] {
  std::array<uint64_t, 2 * kMaxListSize> distances{};
  for (size_t i = 0; i <= kLast; ++i)
    distances[kLast - i] = distances[kLast + i] = i;
  return distances;
}();

struct ThinLines {
  uint64_t empty = 0;
  uint64_t single = 0;  // Or empty.
};

// Clears the squares that a queen attacks in the other lines of one side.
template <size_t kLines>
HWY_INLINE ThinLines Clear(const uint64_t* from, size_t line, size_t place,
                           uint64_t* to) {
  const lanes::Tag<uint64_t> d;
  const auto queen = hn::Set(d, uint64_t{1} << place);
  ThinLines thin;
#pragma GCC unroll 8
  for (size_t i = 0; i < kLines; i += lanes::kLanes<uint64_t>) {
    const auto distance = hn::LoadU(d, &kDistances[kLast + i - line]);
    const auto attacked = hn::Or(
        queen, hn::Or(hn::Shl(queen, distance), hn::Shr(queen, distance)));
    const auto free = hn::AndNot(attacked, hn::Load(d, from + i));
    hn::Store(free, d, to + i);
    thin.empty |= uint64_t{lanes::BitsOfMask(d, lanes::Disjoint(free, free))}
                  << i;
    thin.single |= uint64_t{lanes::BitsOfMask(
                       d, lanes::Disjoint(free, hn::Sub(free, hn::Set(d, 1))))}
                   << i;
  }
  return thin;
}

HWY_INLINE size_t Lowest(uint64_t set) {
  return static_cast<size_t>(std::countr_zero(set));
}

template <size_t kLines>
size_t PlaceAndForce(const MrvState& from, Move move, MrvState& to) {
  to.columns = from.columns;
  auto [open_rows, open_columns] = from.open;
  size_t row = move.row;
  size_t column = move.column;
  for (const MrvState* source = &from;; source = &to) {
    to.columns[row] = static_cast<uint8_t>(column);
    open_rows ^= uint64_t{1} << row;
    open_columns ^= uint64_t{1} << column;
    const ThinLines rows =
        Clear<kLines>(source->free[0].data(), row, column, to.free[0].data());
    const ThinLines columns =
        Clear<kLines>(source->free[1].data(), column, row, to.free[1].data());
    const uint64_t dead_rows = rows.empty & open_rows;
    const uint64_t dead_columns = columns.empty & open_columns;
    if ((dead_rows | dead_columns) != 0)
      return dead_rows != 0 ? Lowest(dead_rows)
                            : kMaxListSize + Lowest(dead_columns);
    const uint64_t forced_rows = rows.single & open_rows;
    const uint64_t forced_columns = columns.single & open_columns;
    if ((forced_rows | forced_columns) == 0) break;
    // Without a branch on the side, which would mispredict.
    const auto side = static_cast<size_t>(forced_rows == 0);
    const size_t line = Lowest(forced_rows | (forced_columns & (0 - side)));
    const size_t place = Lowest(to.free[side][line]);
    const size_t swap = (line ^ place) & (0 - side);
    row = line ^ swap;
    column = place ^ swap;
  }
  to.open = {open_rows, open_columns};
  return MrvState::kAlive;
}

}  // namespace

size_t PlaceQueen(const MrvState& from, Move move, size_t n, MrvState& to) {
  if (n <= 16) return PlaceAndForce<16>(from, move, to);
  if (n <= 32) return PlaceAndForce<32>(from, move, to);
  return n <= 48 ? PlaceAndForce<48>(from, move, to)
                 : PlaceAndForce<64>(from, move, to);
}

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitsolve::queens {

MrvBoard::MrvBoard(const Board& board, Isa isa)
    : n_(board.size()), place_(BITSOLVE_DISPATCH(isa, PlaceQueen)), states_(1) {
  MrvState& state = states_[0];
  for (size_t row = 0; row < n_; ++row) {
    state.open[0] = state.open[1] |= uint64_t{1} << row;
    for (size_t column = 0; column < n_; ++column) {
      if (board.at(row, column) == Cell::kBlocked) continue;
      state.free[0][row] |= uint64_t{1} << column;
      state.free[1][column] |= uint64_t{1} << row;
    }
  }
}

Moves MrvBoard::Choices() const {
  Moves moves;
  if (dead_moves_ > 0) return moves;
  const MrvState& state = states_[depth_];
  uint64_t least = ~uint64_t{0};  // Its lowest byte is the line.
  for (size_t side = 0; side < 2; ++side) {
    for (const int open : Members(state.open[side])) {
      const size_t line = side * kMaxListSize + static_cast<size_t>(open);
      const int squares =
          std::popcount(state.free[side][static_cast<size_t>(open)]);
      least = std::min(
          least,
          static_cast<uint64_t>(squares * failures_.scale(line)) << 8 | line);
    }
  }
  const size_t side = least / kMaxListSize % 2;
  const auto line = static_cast<uint16_t>(least % kMaxListSize);
  for (const int free : Members(state.free[side][line])) {
    const auto place = static_cast<uint16_t>(free);
    moves.push_back(side == 0 ? Move{line, place} : Move{place, line});
  }
  return moves;
}

void MrvBoard::Apply(Move move) {
  if (states_.size() == depth_ + 1) states_.emplace_back();
  const MrvState& from = states_[depth_];
  MrvState& to = states_[depth_ + 1];
  bool alive = dead_moves_ == 0;
  if ((from.open[0] >> move.row & 1) == 0) {
    alive = alive && from.columns[move.row] == move.column;
    to = from;
  } else if (alive && (from.free[0][move.row] >> move.column & 1) != 0) {
    const size_t failed = place_(from, move, n_, to);
    alive = failed == MrvState::kAlive;
    if (!alive) failures_.Add(failed);
  } else {
    alive = false;
  }
  ++(alive ? depth_ : dead_moves_);
}

Solution MrvBoard::solution() const {
  const auto columns = std::span(states_[depth_].columns).first(n_);
  return {columns.begin(), columns.end()};
}

}  // namespace bitsolve::queens
#endif

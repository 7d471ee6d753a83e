#include "bitsolve/bitboard/maze/frontier.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace bitsolve::maze {
namespace {

// Cells are taken row by row. Behind the frontier lie pieces of a path, which
// cannot cross, so their loose ends nest like parentheses. A state has two bits
// for each passage that crosses the frontier, the leftmost lowest. The piece
// from the start has only its ")".
//
//   s─┐ ┌───┐
//     │ │ . │      is      . ) ( . )
using State = uint64_t;
constexpr State kOpens = 1;
constexpr State kCloses = 2;
constexpr int kMaxSlots = 32;

// What a cell does to the frontier: it replaces the passages from its left and
// above by those downward and to its right.
struct Step {
  uint8_t slot;  // The first of them.
  uint8_t ins;
  uint8_t outs;
};

struct Sweep {
  std::vector<Step> steps;
  int width = 0;
};

Sweep PlanSweep(const Passages& maze, bool by_rows) {
  const auto along = by_rows ? 1 : maze.stride;
  const auto across = by_rows ? maze.stride : 1;
  const size_t lines = by_rows ? maze.rows : maze.columns;
  const size_t length = by_rows ? maze.columns : maze.rows;
  Sweep sweep;
  int slots = 1;
  for (size_t line = 0; line < lines && sweep.width <= kMaxSlots; ++line) {
    int slot = 0;
    for (size_t i = 0; i < length; ++i) {
      const size_t cell = maze.start + line * across + i * along;
      if (maze.open[cell] == 0) continue;
      // The path comes in from above the start, and goes out below the end.
      const int above = cell == maze.start ? 1 : maze.open[cell - across];
      const int below = cell == maze.end ? 1 : maze.open[cell + across];
      const int ins = maze.open[cell - along] + above;
      const int outs = below + maze.open[cell + along];
      if (ins != 1 || outs != 1) {
        sweep.steps.push_back({static_cast<uint8_t>(slot),
                               static_cast<uint8_t>(ins),
                               static_cast<uint8_t>(outs)});
      }
      slot += below;
      slots += outs - ins;
      sweep.width = std::max(sweep.width, slots);
    }
  }
  return sweep;
}

// Turns round the end that pairs with one just outside `ends`: the first ")"
// with no "(" from the bottom up, or the first "(" with no ")" from the top.
State TurnPartnerAbove(State ends) {
  int depth = 1;
  for (State rest = ends;; rest &= rest - 1) {
    const int bit = std::countr_zero(rest);
    depth += 1 - 2 * (bit & 1);
    if (depth == 0) return ends ^ State { 3 } << (bit - 1);
  }
}

State TurnPartnerBelow(State ends) {
  int depth = 1;
  for (State rest = ends;;) {
    const int bit = 63 - std::countl_zero(rest | 1);
    depth += 2 * (bit & 1) - 1;
    if (depth == 0) return ends ^ State { 3 } << bit;
    rest ^= State{1} << bit;
  }
}

// The ways to reach each state, as numbers of `limbs` words.
class Tally {
 public:
  // Makes room for `most` states, and drops those that there were.
  void Reset(size_t most, size_t limbs) {
    limbs_ = limbs;
    size_ = 0;
    if (records_.size() < most * (1 + limbs)) {
      records_ = {};
      records_.resize(most * (1 + limbs));
    }
  }

  static size_t Bytes(size_t most, size_t limbs) {
    return 8 * most * (1 + limbs);
  }

  size_t size() const { return size_; }
  size_t limbs() const { return limbs_; }

  // A state, and then its limbs.
  mp_limb_t* Record(size_t i) { return &records_[i * (1 + limbs_)]; }

  // Returns its place.
  size_t Append(State state, const mp_limb_t* ways, size_t limbs) {
    mp_limb_t* const record = Record(size_);
    record[0] = state;
    record[limbs_] = 0;
    record[1] = ways[0];
    for (size_t i = 1; i < limbs; ++i) record[1 + i] = ways[i];
    return size_++;
  }

  void Add(size_t place, const mp_limb_t* ways, size_t limbs) {
    mp_limb_t* const sum = Record(place) + 1;
    absl::uint128 carry = 0;
    for (size_t i = 0; i < limbs; ++i, carry >>= 64) {
      carry += absl::uint128{sum[i]} + ways[i];
      sum[i] = absl::Uint128Low64(carry);
    }
    if (limbs < limbs_) sum[limbs] += absl::Uint128Low64(carry);
  }

 private:
  std::vector<mp_limb_t> records_;
  size_t limbs_ = 1;
  size_t size_ = 0;
};

class Frontier {
 public:
  Frontier() {
    const mp_limb_t one = 1;
    now_.Reset(1, 1);
    now_.Append(kCloses, &one, 1);
  }

  bool Take(Step step, const MemoryLimit& memory, Meter& meter) {
    const size_t most = 2 * now_.size();
    const size_t limbs = now_.limbs() + (nearly_full_ ? 1 : 0);
    const size_t places = std::bit_ceil(2 * most + 2);
    if (!memory.Allows(2 * Tally::Bytes(most, limbs) + 4 * places) ||
        most >> 32 != 0)
      return false;
    next_.Reset(most, limbs);
    index_.assign(places, 0);
    shift_ = 64 - std::countr_zero(places);
    mp_limb_t tops = 0;
    for (size_t i = 0; i < now_.size(); ++i) {
      if (!meter.Visit()) return false;
      const mp_limb_t* const record = now_.Record(i);
      tops |= record[now_.limbs()];
      Spread(step, record[0], record + 1);
    }
    // A state comes from fewer than 64 others, so two steps add under 12 bits.
    nearly_full_ = !nearly_full_ && tops >> 52 != 0;
    std::swap(now_, next_);
    return true;
  }

  // After the last cell, only the path from the start can be left.
  BigInt Total() {
    return now_.size() == 0 ? 0 : ToBigInt(now_.Record(0) + 1, now_.limbs());
  }

 private:
  void Spread(Step step, State state, const mp_limb_t* ways) {
    const int shift = 2 * step.slot;
    State before = state & ((State{1} << shift) - 1);
    const State ends = state >> shift & ((State{1} << 2 * step.ins) - 1);
    State after = state >> shift >> 2 * step.ins;
    const auto put = [&](State middle) {
      Put(before | (after << 2 * step.outs | middle) << shift, ways);
    };
    const State left = ends & 3;
    const State right = ends >> 2;
    if (ends == 0) {
      put(0);
      if (step.outs == 2) put(kOpens | kCloses << 2);
    } else if (left == 0 || right == 0) {
      for (int out = 0; out < step.outs; ++out) put((left | right) << 2 * out);
    } else if (left != kOpens || right != kCloses) {  // That would be a loop.
      if (right == kOpens && left == kOpens) after = TurnPartnerAbove(after);
      if (right == kCloses) before = TurnPartnerBelow(before);
      put(0);
    }
  }

  void Put(State state, const mp_limb_t* ways) {
    size_t at = state * 0x9e3779b97f4a7c15 >> shift_;
    for (; index_[at] != 0; at = (at + 1) & (index_.size() - 1)) {
      if (*next_.Record(index_[at] - 1) == state)
        return next_.Add(index_[at] - 1, ways, now_.limbs());
    }
    index_[at] =
        static_cast<uint32_t>(next_.Append(state, ways, now_.limbs()) + 1);
  }

  Tally now_;
  Tally next_;
  std::vector<uint32_t> index_;  // One more than a place in `next_`, by hash.
  int shift_ = 0;
  bool nearly_full_ = false;
};

}  // namespace

std::optional<BigInt> CountByFrontier(const Passages& passages,
                                      const MemoryLimit& memory, Meter& meter) {
  const Sweep by_rows = PlanSweep(passages, true);
  const Sweep by_columns = PlanSweep(passages, false);
  const Sweep& sweep = by_rows.width <= by_columns.width ? by_rows : by_columns;
  if (sweep.width > kMaxSlots) return std::nullopt;
  Frontier frontier;
  for (const Step step : sweep.steps) {
    if (!frontier.Take(step, memory, meter)) return std::nullopt;
    meter.Advance(1 / static_cast<double>(sweep.steps.size()));
  }
  return frontier.Total();
}

}  // namespace bitsolve::maze

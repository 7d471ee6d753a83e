// A vector's worth of searches, and the work on single lanes between rounds.
#if defined(BITSOLVE_BITBOARD_SUDOKU_GROUP_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SUDOKU_GROUP_INL_H_
#undef BITSOLVE_BITBOARD_SUDOKU_GROUP_INL_H_
#else
#define BITSOLVE_BITBOARD_SUDOKU_GROUP_INL_H_
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "bitsolve/bitboard/sudoku/round-inl.h"
#include "bitsolve/core/bits.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::sudoku::bands::HWY_NAMESPACE {

// Each lane has a state, and a stack of the alternatives to its guesses.
class Group {
 public:
  HWY_INLINE void Run() { RunRound(states_, outcome_); }
  const Outcome& outcome() const { return outcome_; }

  // Gives every lane a state, so that idle ones compute on known bytes.
  void Clear() { states_ = {}; }

  HWY_INLINE void Begin(size_t lane, const State& state) {
    Put(lane, state);
    bottom_[lane] = top_[lane] = 0;
  }

  // Each word is the mask of a byte comparison.
  HWY_INLINE void Begin(size_t lane, const Grid& givens) {
    const BandBytes d;
    const uint8_t* const cells = givens.cells().data();
#pragma GCC unroll 3
    for (size_t band = 0; band < kBands; ++band) {
      std::array<hn::Vec<BandBytes>, kParts> bytes;
      for (size_t part = 0; part < kParts; ++part)
        bytes[part] = WithGuards(cells + 27 * band, part);
      const auto find = [&](uint8_t digit) HWY_ATTR {
        uint32_t bits = 0;
        for (size_t part = 0; part < kParts; ++part) {
          bits |= lanes::BitsOfMask(d, bytes[part] == hn::Set(d, digit))
                  << (part * kPartBytes);
        }
        return bits;
      };
      const uint32_t blank = states_[Word(kUnsolved, band)][lane] = find(0);
#pragma GCC unroll 9
      for (uint8_t digit = 0; digit < kDigits; ++digit) {
        states_[Word(digit, band)][lane] = blank | find(digit + 1);
      }
    }
    bottom_[lane] = top_[lane] = 0;
  }

  // Requires that the cell is not marked as solved.
  void Bar(size_t lane, size_t cell, size_t digit) {
    states_[Word(digit - 1, BandOf(cell))][lane] &= ~BitOf(cell);
  }

  // Each of these lanes goes on with a cell's lowest digit, and stacks the
  // alternative. All choose first, so that the slow choices overlap.
  HWY_INLINE void Guess(uint32_t stalled) {
    std::array<size_t, kLanes> choices;
    for (const int lane : Members(stalled)) {
      choices[static_cast<size_t>(lane)] =
          StackAndChoose(static_cast<size_t>(lane));
    }
    for (const int lane : Members(stalled)) {
      Split(static_cast<size_t>(lane), choices[static_cast<size_t>(lane)]);
    }
  }

  bool HasAlternative(size_t lane) const { return top_[lane] > bottom_[lane]; }
  HWY_INLINE void Backtrack(size_t lane) {
    Put(lane, stacks_[--top_[lane]][lane]);
  }

  // Moves a lane's oldest alternative, the last in its order, to another lane.
  void Hand(size_t from, size_t to) {
    Put(to, stacks_[bottom_[from]++][from]);
    bottom_[to] = top_[to] = bottom_[from];
  }

  // Calls `visit` on the lane's state and its alternatives, in depth-first
  // order.
  template <class Visit>
  void ForEachPending(size_t lane, const Visit& visit) const {
    State current;
    Get(lane, current);
    visit(current);
    for (size_t depth = top_[lane]; depth > bottom_[lane]; --depth)
      visit(stacks_[depth - 1][lane]);
  }

  // Each bit of the digits masks one byte addition.
  HWY_INLINE void CopySolution(size_t lane, Grid& solution) const {
    const BandBytes d;
    solution.Reuse(9);
    uint8_t* const cells = solution.cells().data();
#pragma GCC unroll 3
    for (size_t band = 0; band < kBands; ++band) {
      const auto with = [&](size_t digit) {
        return states_[Word(digit - 1, band)][lane];
      };
      const std::array planes = {
          with(1) | with(3) | with(5) | with(7) | with(9),
          with(2) | with(3) | with(6) | with(7),
          with(4) | with(5) | with(6) | with(7), with(8) | with(9)};
      alignas(32) std::array<uint8_t, 48> guarded;
      for (size_t part = 0; part < kParts; ++part) {
        auto digits = hn::Zero(d);
        for (size_t bit = 0; bit < planes.size(); ++bit) {
          const auto set =
              lanes::MaskOfBits(d, planes[bit] >> (part * kPartBytes));
          digits =
              digits | hn::IfThenElseZero(
                           set, hn::Set(d, static_cast<uint8_t>(1 << bit)));
        }
        hn::Store(digits, d, &guarded[part * kPartBytes]);
      }
      for (size_t row = 0; row < 3; ++row)
        std::memcpy(cells + 27 * band + 9 * row, &guarded[10 * row], 9);
    }
  }

 private:
  // A byte for each bit of a word, in one or two parts.
  using BandBytes = hn::CappedTag<uint8_t, 32>;
  static constexpr size_t kPartBytes = hn::MaxLanes(BandBytes());
  static constexpr size_t kParts = 32 / kPartBytes;

  // Returns a cell with the fewest candidates, as 32 * band + bit.
  HWY_INLINE size_t StackAndChoose(size_t lane) {
    std::array<uint32_t, kBands> cells;
    std::array<uint32_t, kBands> unsolved;
    for (size_t b = 0; b < kBands; ++b) {
      cells[b] = outcome_.pairs[b][lane];
      unsolved[b] = states_[Word(kUnsolved, b)][lane];
    }
    State& other = stacks_[top_[lane]][lane];
    Get(lane, other);
    if (HWY_UNLIKELY((cells[0] | cells[1] | cells[2]) == 0))
      cells = FewestCandidates(other);
    return MostConnected(cells, unsolved);
  }

  HWY_INLINE void Split(size_t lane, size_t choice) {
    State& other = stacks_[top_[lane]++][lane];
    const size_t band = choice / 32;
    const uint32_t cell = uint32_t{1} << choice % 32;
    // Bit w tells of word w, so the cell's digits are every third bit.
    const lanes::Tag<uint32_t> d;
    uint32_t words = 0;
    for (size_t w = 0; w < kDigits * kBands; w += kLanes) {
      words |= lanes::BitsOfMask(
                   d, hn::TestBit(hn::LoadU(d, other.data() + w), All(cell)))
               << w;
    }
    words &= 0111111111U << band;
    other[static_cast<size_t>(std::countr_zero(words))] ^= cell;
    words = WithoutLowestBit(words);
    states_[static_cast<size_t>(std::countr_zero(words))][lane] ^= cell;
    states_[Word(kUnsolved, band)][lane] ^= cell;
    if (HWY_LIKELY(WithoutLowestBit(words) == 0)) {
      other[Word(kUnsolved, band)] ^= cell;
      return;
    }
    for (const int w : Members(WithoutLowestBit(words)))
      states_[static_cast<size_t>(w)][lane] ^= cell;
  }

  // A band's cells at their bits' places, and a byte that is no digit
  // elsewhere.
  static HWY_INLINE hn::Vec<BandBytes> WithGuards(const uint8_t* cells,
                                                  size_t part) {
    const BandBytes d;
    const size_t first = part * kPartBytes;
    auto bytes = hn::Set(d, 0xff);
    for (size_t row = 0; row < 3; ++row) {
      bytes = hn::IfThenElse(lanes::MaskOfBits(d, kRow << 10 * row >> first),
                             hn::LoadU(d, cells + first - row), bytes);
    }
    return bytes;
  }

  // Of some cells, the last with the most unsolved peers, as 32 * band + bit.
  static HWY_INLINE size_t
  MostConnected(const std::array<uint32_t, kBands>& cells,
                const std::array<uint32_t, kBands>& unsolved) {
    // For each bit: its row and box, then its column.
    static constexpr auto kPeers = [] {
      std::array<std::array<uint32_t, 32>, 2> peers{};
      for (uint32_t bit = 0; bit < 30; ++bit) {
        const uint32_t x = bit % 10;
        peers[0][bit] = kRow << (bit - x) | 0b111 * kColumn << x / 3 * 3;
        peers[1][bit] = kColumn << x;
      }
      return peers;
    }();
#if HWY_TARGET == HWY_AVX3_DL
    // Here the vector's lanes are cells, half a band at a time.
    const lanes::Tag<uint32_t> d;
    Words best = All(0);
    for (uint32_t half = 0; half < 32; half += kLanes) {
      const Words near = hn::LoadU(d, &kPeers[0][half]);
      const Words column = hn::LoadU(d, &kPeers[1][half]);
      for (uint32_t b = 0; b < kBands; ++b) {
        const Words peers =
            hn::PopulationCount(near & All(unsolved[b])) +
            hn::PopulationCount(column & All(unsolved[(b + 1) % kBands])) +
            hn::PopulationCount(column & All(unsolved[(b + 2) % kBands]));
        const Words score =
            hn::ShiftLeft<8>(peers) | hn::Iota(d, 32 * b + half);
        best = hn::IfThenElse(lanes::MaskOfBits(d, cells[b] >> half),
                              hn::Max(best, score), best);
      }
    }
    return hn::GetLane(hn::MaxOfLanes(d, best)) & 0xff;
#else
    // Without a vector popcount it is quicker to visit the cells one by one.
    std::array<uint64_t, kBands> others;
    for (size_t b = 0; b < kBands; ++b) {
      others[b] = uint64_t{unsolved[(b + 1) % kBands]} << 32 |
                  unsolved[(b + 2) % kBands];
    }
    uint32_t best = 0;
    const auto visit = [&](uint32_t choice) {
      const uint32_t bit = choice % 32;
      const int peers = std::popcount(kPeers[0][bit] & unsolved[choice / 32]) +
                        std::popcount(kPeers[1][bit] * uint64_t{0x100000001} &
                                      others[choice / 32]);
      best = std::max(best, static_cast<uint32_t>(peers) << 8 | choice);
    };
    for (const int i : Members(uint64_t{cells[1]} << 32 | cells[0]))
      visit(static_cast<uint32_t>(i));
    for (const int i : Members(cells[2])) visit(static_cast<uint32_t>(64 + i));
    return best & 0xff;
#endif
  }

  HWY_INLINE void Get(size_t lane, State& state) const {
#pragma GCC unroll 30
    for (size_t w = 0; w < kWords; ++w)
      state[w] = lanes::Opaque(states_[w][lane]);
  }

  HWY_INLINE void Put(size_t lane, const State& state) {
#pragma GCC unroll 30
    for (size_t w = 0; w < kWords; ++w)
      states_[w][lane] = lanes::Opaque(state[w]);
  }

  States states_;
  Outcome outcome_;
  std::array<uint8_t, kLanes> bottom_;
  std::array<uint8_t, kLanes> top_;
  // Every guess that is stacked has solved a cell.
  struct alignas(64) Stacked : State {};  // Padded to whole vectors.
  std::array<std::array<Stacked, kLanes>, 81> stacks_;
};

}  // namespace bitsolve::sudoku::bands::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SUDOKU_GROUP_INL_H_

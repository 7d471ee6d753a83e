// Sorts a list of placements by lane, into a bitset for each diagonal.
#if defined(BITSOLVE_BITBOARD_QUEENS_SLICES_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_QUEENS_SLICES_INL_H_
#undef BITSOLVE_BITBOARD_QUEENS_SLICES_INL_H_
#else
#define BITSOLVE_BITBOARD_QUEENS_SLICES_INL_H_
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "bitsolve/bitboard/queens/lattice.h"
#include "bitsolve/bitboard/queens/placements-inl.h"
#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/bitboard/simd/transpose-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {

// Some placements of each lane: bit i of a lane stands for its ith placement.
//
//                    lane 0     lane 1     lane 2
//     present      | 00000111 | 00000000 | 00011111 |
//     taken[0]     | ?????100 | ???????? | ???00010 |
//     taken[1]     | ?????011 | ???????? | ???10010 |
struct Slice {
  lanes::Vec<uint16_t> present;
  std::array<lanes::Vec<uint16_t>, 64> taken;  // By diagonal.
};

class Slicer {
 public:
  using Word = uint16_t;
  static constexpr size_t kMaxList = 8192;
  static constexpr size_t kLanes = lanes::kLanes<Word>;
  static constexpr size_t kDepth = 8 * sizeof(Word);  // Of one slice.

  explicit Slicer(int n)
      : bytes_(hwy::DivCeil(static_cast<size_t>(DiagonalBits(n)), size_t{8})),
        piles_((kMaxList + kDepth) * kLanes) {}

  // Piles the placements up by lane, and returns the greatest height.
  HWY_NOINLINE size_t Deal(Placements list) {
    std::array<uint32_t, kLanes> next;
    for (size_t lane = 0; lane < kLanes; ++lane) next[lane] = Column(lane);
    Placement* const piles = piles_.data();
#pragma GCC unroll 4
    for (const Placement placement : list) {
      uint32_t& place = next[placement >> kLaneShift];
      piles[place] = placement;
      place += kLanes;
    }
    uint32_t highest = 0;
    for (size_t lane = 0; lane < kLanes; ++lane) {
      heights_[lane] = static_cast<Word>(next[lane] / kLanes);
      highest = std::max(highest, next[lane]);
    }
    return highest / kLanes;
  }

  // Slices the piles from height `base` up.
  void Cut(size_t base, Slice& slice) const {
    const lanes::Tag<Placement> wide;
    const Placement* const rows = piles_.data() + base * kLanes;
    const size_t bytes = bytes_;
    std::array<lanes::EightVectors, 8> by_byte;
    for (size_t bit = 0; bit < 8; ++bit) {
      lanes::EightVectors in;
#pragma GCC unroll 8
      for (size_t byte = 0; byte < 8; ++byte) {
        const size_t height = byte % sizeof(Word) * 8 + bit;
        const size_t column = byte / sizeof(Word) * kPlacementsPerVector;
        in[byte] = hn::Load(wide, rows + height * kLanes + column);
      }
      lanes::TransposeBytes(in);
#pragma GCC unroll 8
      for (size_t byte = 0; byte < 8; ++byte) {
        if (byte < 5 || byte < bytes) by_byte[byte][bit] = in[byte];
      }
    }
    for (size_t byte = 0; byte < bytes; ++byte) {
      lanes::EightVectors out;
#pragma GCC unroll 8
      for (size_t bit = 0; bit < 8; ++bit) out[bit] = by_byte[byte][bit];
      lanes::TransposeBits(out);
#pragma GCC unroll 8
      for (size_t bit = 0; bit < 8; ++bit) {
        slice.taken[8 * byte + bit] = hn::BitCast(lanes::Tag<Word>(), out[bit]);
      }
    }
    slice.present = Present(base);
  }

 private:
  // Where a lane's pile stands in a row, so that the transposition, which stays
  // within 64 bits, brings it to its lane.
  static constexpr uint32_t Column(size_t lane) {
    constexpr size_t kLanesPerPlacement = sizeof(Placement) / sizeof(Word);
    return static_cast<uint32_t>(lane % kLanesPerPlacement *
                                     kPlacementsPerVector +
                                 lane / kLanesPerPlacement);
  }

  HWY_INLINE lanes::Vec<Word> Present(size_t base) const {
    const lanes::Tag<Word> d;
    const auto heights = hn::Load(d, heights_.data());
    const auto bottom = hn::Set(d, static_cast<Word>(base));
    const auto top = hn::Set(d, static_cast<Word>(base + kDepth));
    const auto missing = hn::Sub(top, hn::Min(heights, top));
    return hn::IfThenElseZero(
        hn::Lt(bottom, heights),
        hn::Shr(hn::Not(hn::Zero(d)),
                hn::Min(missing, hn::Set(d, Word{kDepth - 1}))));
  }

  alignas(kCacheLineBytes) std::array<Word, kLanes> heights_{};
  size_t bytes_;
  AlignedBuffer<Placement> piles_;  // By height, then by Column(lane).
};

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_QUEENS_SLICES_INL_H_

// Lists of placements, held in whole vectors.
#if defined(BITSOLVE_BITBOARD_QUEENS_PLACEMENTS_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_QUEENS_PLACEMENTS_INL_H_
#undef BITSOLVE_BITBOARD_QUEENS_PLACEMENTS_INL_H_
#else
#define BITSOLVE_BITBOARD_QUEENS_PLACEMENTS_INL_H_
#endif

#include <cstddef>
#include <cstdint>
#include <span>

#include "bitsolve/bitboard/simd/lanes-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
namespace lanes = simd::HWY_NAMESPACE;

// Its diagonals and its lane, as drawn in lattice.h.
using Placement = uint64_t;
using Placements = std::span<const Placement>;
using PlacementVec = lanes::Vec<Placement>;

inline constexpr size_t kPlacementsPerVector = lanes::kLanes<Placement>;

// Clashes with every square, so it pads a list harmlessly.
inline constexpr Placement kDead = ~Placement{0};

// Loops may read and write this many placements past the end of a list.
inline constexpr size_t kOverrun = 32;

// A padded list is followed by this many dead placements.
inline constexpr size_t kPadding = 16;

HWY_INLINE Placements Pad(const Placement* begin, Placement* end) {
  const lanes::Tag<Placement> d;
  for (size_t i = 0; i < kPadding; i += kPlacementsPerVector) {
    hn::StoreU(hn::Set(d, kDead), d, end + i);
  }
  return {begin, end};
}

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_QUEENS_PLACEMENTS_INL_H_

// Bit operations on lanes, and between lanes and the bits of a scalar.
#if defined(BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_
#undef BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_
#else
#define BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_
#endif

#include <cstddef>
#include <cstdint>

#include "bitsolve/bitboard/simd/lanes-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::simd::HWY_NAMESPACE {

// Bit i tells of lane i. For 32 lanes at most.
template <class D>
HWY_INLINE uint32_t BitsOfMask(D d, hn::Mask<D> mask) {
  uint64_t bits = 0;
  hn::StoreMaskBits(d, mask, reinterpret_cast<uint8_t*>(&bits));
  return static_cast<uint32_t>(bits);
}

// Lane i is bit i.
template <class D>
HWY_INLINE hn::Mask<D> MaskOfBits(D d, uint64_t bits) {
  return hn::LoadMaskBits(d, reinterpret_cast<const uint8_t*>(&bits));
}

// The bits of `inside` within the mask, and those of `outside` elsewhere.
HWY_INLINE Vec<uint32_t> SelectBits(uint32_t mask, Vec<uint32_t> inside,
                                    Vec<uint32_t> outside) {
  const auto chosen = hn::Set(Tag<uint32_t>(), mask);
#if HWY_TARGET == HWY_AVX3_DL
  return hn::IfVecThenElse(chosen, inside,
                           outside);  // Bit by bit on AVX-512 alone.
#else
  return hn::Or(hn::And(chosen, inside), hn::AndNot(chosen, outside));
#endif
}

// The low word of high:low, shifted right.
template <int kBits>
HWY_INLINE Vec<uint32_t> FunnelRight(Vec<uint32_t> high, Vec<uint32_t> low) {
#if HWY_TARGET == HWY_AVX3_DL
  return {_mm512_shrdi_epi32(low.raw, high.raw, kBits)};
#else
  return hn::Or(hn::ShiftRight<kBits>(low), hn::ShiftLeft<32 - kBits>(high));
#endif
}

// Passes a word through a plain register, where the compiler can't see it. That
// keeps it from packing strided words into vectors, and from turning a multiply
// by a constant into shifts and additions: both are slower.
HWY_INLINE uint32_t Opaque(uint32_t word) {
  asm("" : "+r"(word));
  return word;
}

}  // namespace bitsolve::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_

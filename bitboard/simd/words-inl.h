// Bit operations on lanes, and between lanes and the bits of a scalar.
#if defined(BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_
#undef BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_
#else
#define BITSOLVE_BITBOARD_SIMD_WORDS_INL_H_
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include "bitsolve/bitboard/simd/lanes-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::simd::HWY_NAMESPACE {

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

// The most index bits that LookUp is quick for.
inline constexpr int kQuickLookUpBits = kIsa == Isa::kAvx512 ? 5
                                        : kIsa == Isa::kAvx2 ? 3
                                                             : 7;

// table[index % 2^kBits] in each lane. The table must be aligned.
template <int kBits>
HWY_INLINE Vec<uint32_t> LookUp(const uint32_t* table, Vec<uint32_t> index) {
  const Tag<uint32_t> d;
#if HWY_TARGET == HWY_AVX3_DL
  static_assert(kBits == 5);
  return {_mm512_permutex2var_epi32(hn::Load(d, table).raw, index.raw,
                                    hn::Load(d, table + 16).raw)};
#elif HWY_TARGET == HWY_AVX2
  if constexpr (kBits == 3) {
    return {_mm256_permutevar8x32_epi32(hn::Load(d, table).raw, index.raw)};
  } else {
    const auto as_floats = [](Vec<uint32_t> v)
                               HWY_ATTR { return _mm256_castsi256_ps(v.raw); };
    return {_mm256_castps_si256(_mm256_blendv_ps(
        as_floats(LookUp<kBits - 1>(table, index)),
        as_floats(LookUp<kBits - 1>(table + (1 << (kBits - 1)), index)),
        as_floats(hn::ShiftLeft<32 - kBits>(index))))};
  }
#else
  alignas(16) std::array<uint32_t, kLanes<uint32_t> > words;
  hn::Store(index & hn::Set(d, (1 << kBits) - 1), d, words.data());
  for (uint32_t& word : words) word = table[word];
  return hn::Load(d, words.data());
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

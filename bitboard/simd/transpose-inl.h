// Transposes 8 x 8 matrices of bytes or bits that lie across eight vectors.
#if defined(BITSOLVE_BITBOARD_SIMD_TRANSPOSE_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SIMD_TRANSPOSE_INL_H_
#undef BITSOLVE_BITBOARD_SIMD_TRANSPOSE_INL_H_
#else
#define BITSOLVE_BITBOARD_SIMD_TRANSPOSE_INL_H_
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include "bitsolve/bitboard/simd/lanes-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::simd::HWY_NAMESPACE {

// Everything here works in place, on constant indexes: g++ keeps an array that
// is copied whole in memory.
using EightVectors = std::array<Vec<uint64_t>, 8>;

// Interleaves the `Part`s of two vectors: the low half of each 128-bit block
// goes to `a`, and the high half to `b`.
template <class Part>
HWY_INLINE void Interleave(Vec<uint64_t>& a, Vec<uint64_t>& b) {
  const Tag<Part> parts;
  const auto x = hn::BitCast(parts, a);
  const auto y = hn::BitCast(parts, b);
  a = hn::BitCast(Tag<uint64_t>(), hn::InterleaveLower(parts, x, y));
  b = hn::BitCast(Tag<uint64_t>(), hn::InterleaveUpper(parts, x, y));
}

HWY_INLINE void Swap(Vec<uint64_t>& a, Vec<uint64_t>& b) {
  const auto raw = a.raw;
  a.raw = b.raw;
  b.raw = raw;
}

// In each 64-bit lane, byte j of vector i becomes byte i of vector j.
HWY_INLINE void TransposeBytes(EightVectors& v) {
  auto& [a, b, e, f, c, d, g, h] = v;
  Swap(c, e), Swap(d, f);
  Interleave<uint8_t>(a, b), Interleave<uint8_t>(c, d);
  Interleave<uint8_t>(e, f), Interleave<uint8_t>(g, h);
  Interleave<uint16_t>(a, c), Interleave<uint16_t>(b, d);
  Interleave<uint16_t>(e, g), Interleave<uint16_t>(f, h);
  Interleave<uint32_t>(a, e), Interleave<uint32_t>(b, f);
  Interleave<uint32_t>(c, g), Interleave<uint32_t>(d, h);
  Interleave<uint64_t>(a, b), Interleave<uint64_t>(c, d);
  Interleave<uint64_t>(e, f), Interleave<uint64_t>(g, h);
}

// Swaps the bits of `a` that are high in a group of 2 * kSide with the low
// ones of `b`.
template <int kSide>
HWY_INLINE void SwapCorners(Vec<uint64_t>& a, Vec<uint64_t>& b) {
  // 0x55, 0x33 or 0x0f in every byte.
  constexpr uint64_t kLowBits = ~uint64_t{0} / ((1 << kSide) + 1);
  const auto low = hn::Set(Tag<uint64_t>(), kLowBits);
  const auto upper = hn::ShiftRight<kSide>(a);
#if HWY_TARGET == HWY_AVX3_DL
  // This selects single bits on AVX-512 alone.
  a = hn::IfVecThenElse(low, a, hn::ShiftLeft<kSide>(b));
  b = hn::IfVecThenElse(low, upper, b);
#else
  const auto differences = hn::And(hn::Xor(upper, b), low);
  a = hn::Xor(a, hn::ShiftLeft<kSide>(differences));
  b = hn::Xor(b, differences);
#endif
}

// In each byte, bit j of vector i becomes bit i of vector j.
HWY_INLINE void TransposeBits(EightVectors& v) {
  SwapCorners<4>(v[0], v[4]), SwapCorners<4>(v[1], v[5]);
  SwapCorners<4>(v[2], v[6]), SwapCorners<4>(v[3], v[7]);
  SwapCorners<2>(v[0], v[2]), SwapCorners<2>(v[1], v[3]);
  SwapCorners<2>(v[4], v[6]), SwapCorners<2>(v[5], v[7]);
  SwapCorners<1>(v[0], v[1]), SwapCorners<1>(v[2], v[3]);
  SwapCorners<1>(v[4], v[5]), SwapCorners<1>(v[6], v[7]);
}

}  // namespace bitsolve::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SIMD_TRANSPOSE_INL_H_

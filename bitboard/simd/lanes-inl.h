// The lane operations that need more than Highway to be fast on every target.
#if defined(BITSOLVE_BITBOARD_SIMD_LANES_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SIMD_LANES_INL_H_
#undef BITSOLVE_BITBOARD_SIMD_LANES_INL_H_
#else
#define BITSOLVE_BITBOARD_SIMD_LANES_INL_H_
#endif

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "bitsolve/core/isa.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The instruction set that the including code is being compiled for.
inline constexpr Isa kIsa = HWY_TARGET == HWY_AVX3_DL ? Isa::kAvx512
                            : HWY_TARGET == HWY_AVX2  ? Isa::kAvx2
                                                      : Isa::kPortable;

inline constexpr size_t kRegisters =
    HWY_ARCH_X86 && kIsa != Isa::kAvx512 ? 16 : 32;

template <class T>
using Tag = hn::ScalableTag<T>;
template <class T>
using Vec = hn::Vec<Tag<T>>;
template <class T>
using Mask = hn::Mask<Tag<T>>;
template <class T>
inline constexpr size_t kLanes = hn::MaxLanes(Tag<T>());

// Bit i tells of lane i. For 32 lanes at most.
template <class D>
HWY_INLINE uint32_t BitsOfMask([[maybe_unused]] D d, hn::Mask<D> mask) {
#if HWY_TARGET == HWY_AVX3_DL
  return static_cast<uint32_t>(mask.raw);
#else
  uint64_t bits = 0;
  hn::StoreMaskBits(d, mask, reinterpret_cast<uint8_t*>(&bits));
  return static_cast<uint32_t>(bits);
#endif
}

#if HWY_TARGET != HWY_AVX3_DL
// For each mask of `T` lanes, the shuffle of `Part`s that packs those lanes.
template <class T, class Part>
alignas(64) inline constexpr auto kPackings = [] {
  constexpr size_t kParts = sizeof(T) / sizeof(Part);
  std::array<std::array<Part, kLanes<Part>>, 1 << kLanes<T>> table{};
  for (size_t keep = 0; keep < table.size(); ++keep) {
    for (size_t part = 0, out = 0; part < kLanes<Part>; ++part) {
      if ((keep >> (part / kParts) & 1) != 0)
        table[keep][out++] = static_cast<Part>(part);
    }
  }
  return table;
}();
#endif

// Packs the same 32-bit or 64-bit lanes of any number of vectors. Highway's own
// Compress builds its table anew on each call.
template <class T>
class Packer {
 public:
  HWY_INLINE explicit Packer(Mask<T> keep)
      : keep_(keep), bits_(BitsOfMask(Tag<T>(), keep)) {}

  HWY_INLINE size_t count() const {
    return static_cast<size_t>(std::popcount(uint64_t{bits_}));
  }

  // Overwrites a whole vector: a store that stops short is slow on Zen 4.
  HWY_INLINE void Store(Vec<T> v, T* to) const {
    hn::StoreU(Pack(v), Tag<T>(), to);
  }

 private:
  HWY_INLINE Vec<T> Pack(Vec<T> v) const {
#if HWY_TARGET == HWY_AVX3_DL
    // Merging into `v` avoids the zeroing form's false dependency on Zen.
    if constexpr (sizeof(T) == 4) {
      return {_mm512_mask_compress_epi32(v.raw, keep_.raw, v.raw)};
    } else {
      return {_mm512_mask_compress_epi64(v.raw, keep_.raw, v.raw)};
    }
#elif HWY_TARGET == HWY_AVX2
    const auto order =
        hn::Load(Tag<uint32_t>(), kPackings<T, uint32_t>[bits_].data());
    return {_mm256_permutevar8x32_epi32(v.raw, order.raw)};
#else
    const Tag<uint8_t> bytes;
    const auto order = hn::Load(bytes, kPackings<T, uint8_t>[bits_].data());
    return hn::BitCast(Tag<T>(),
                       hn::TableLookupBytes(hn::BitCast(bytes, v), order));
#endif
  }

  Mask<T> keep_;
  uint32_t bits_;
};

// Writes the kept lanes to `to` and returns their end. Overwrites a whole
// vector.
HWY_INLINE uint64_t* Append(uint64_t* to, Vec<uint64_t> v,
                            Mask<uint64_t> keep) {
  const Packer<uint64_t> packer(keep);
  packer.Store(v, to);
  return to + packer.count();
}

// The lanes in which `a` and `b` share no bit.
HWY_INLINE Mask<uint64_t> Disjoint(Vec<uint64_t> a, Vec<uint64_t> b) {
#if HWY_TARGET == HWY_AVX3_DL
  return {_mm512_testn_epi64_mask(a.raw, b.raw)};
#else
  return hn::Eq(hn::And(a, b), hn::Zero(Tag<uint64_t>()));
#endif
}

// Writes the vector's 16-byte blocks `stride` bytes apart.
template <class V>
HWY_INLINE void StoreBlocks(V v, void* to, size_t stride) {
  const hn::DFromV<V> d;
  auto* const bytes = static_cast<uint8_t*>(to);
  if constexpr (sizeof(V) == 16) {
    hn::StoreU(v, d, bytes);
  } else {
    const hn::Half<decltype(d)> half;
    StoreBlocks(hn::LowerHalf(half, v), bytes, stride);
    StoreBlocks(hn::UpperHalf(half, v), bytes + sizeof(V) / 32 * stride,
                stride);
  }
}

// Looks up one vector of fixed indexes, all below 16, in many tables.
class SixteenEntryLookup {
 public:
#if HWY_TARGET == HWY_AVX3_DL
  HWY_INLINE explicit SixteenEntryLookup(const uint16_t* indexes)
      : indexes_(hn::Load(Tag<uint16_t>(), indexes)) {}

  HWY_INLINE Vec<uint16_t> operator()(const uint16_t* table) const {
    const auto entries = hn::LoadU(hn::Half<Tag<uint16_t>>(), table);
    return {_mm512_permutexvar_epi16(indexes_.raw,
                                     _mm512_castsi256_si512(entries.raw))};
  }

 private:
  Vec<uint16_t> indexes_;
#else
  // A byte shuffle reaches eight entries, and gives 0 if the top bit is set.
  HWY_INLINE explicit SixteenEntryLookup(const uint16_t* indexes) {
    const Tag<uint16_t> d;
    const auto bytes = hn::Add(
        hn::Mul(hn::Load(d, indexes), hn::Set(d, 0x0202)), hn::Set(d, 0x0100));
    const auto beyond = hn::ShiftLeft<3>(hn::And(bytes, hn::Set(d, 0x1010)));
    low_ = hn::Or(hn::And(bytes, hn::Set(d, 0x0f0f)), beyond);
    high_ = hn::Xor(low_, hn::Set(d, 0x8080));
  }

  HWY_INLINE Vec<uint16_t> operator()(const uint16_t* table) const {
    return hn::Or(hn::TableLookupBytesOr0(Repeat(table), low_),
                  hn::TableLookupBytesOr0(Repeat(table + 8), high_));
  }

 private:
  static HWY_INLINE Vec<uint16_t> Repeat(const uint16_t* entries) {
    return hn::LoadDup128(Tag<uint16_t>(), entries);
  }

  Vec<uint16_t> low_;
  Vec<uint16_t> high_;
#endif
};

}  // namespace bitsolve::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SIMD_LANES_INL_H_

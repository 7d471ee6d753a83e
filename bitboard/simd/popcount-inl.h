// Counts set bits, lane by lane, over several vectors.
#if defined(BITSOLVE_BITBOARD_SIMD_POPCOUNT_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_SIMD_POPCOUNT_INL_H_
#undef BITSOLVE_BITBOARD_SIMD_POPCOUNT_INL_H_
#else
#define BITSOLVE_BITBOARD_SIMD_POPCOUNT_INL_H_
#endif

#include <cstdint>
#include <type_traits>

#include "bitsolve/bitboard/simd/lanes-inl.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::simd::HWY_NAMESPACE {

// Takes up to 31 vectors.
template <class T>
class BitCounter {
 public:
  HWY_INLINE BitCounter() : sum_(hn::Zero(Tag<Part>())) {}

  HWY_INLINE void Add(Vec<T> bits) {
    sum_ = hn::Add(sum_, hn::PopulationCount(hn::BitCast(Tag<Part>(), bits)));
  }

  HWY_INLINE Vec<T> Total() const { return Widen(sum_); }

 private:
  // Without an instruction for whole lanes, count bytes and join them once.
  using Part = std::conditional_t<kIsa == Isa::kAvx512, T, uint8_t>;

  // Adds neighbouring lanes until they are as wide as T.
  template <class V>
  static HWY_INLINE Vec<T> Widen(V parts) {
    using Narrow = hn::TFromV<V>;
    if constexpr (sizeof(Narrow) == sizeof(T)) {
      return parts;
#if HWY_TARGET == HWY_AVX2
    } else if constexpr (sizeof(Narrow) == 1) {
      return Widen(
          Vec<uint16_t>{_mm256_maddubs_epi16(parts.raw, _mm256_set1_epi8(1))});
    } else if constexpr (sizeof(Narrow) == 2) {
      return Widen(
          Vec<uint32_t>{_mm256_madd_epi16(parts.raw, _mm256_set1_epi16(1))});
#endif
    } else {
      const Tag<hwy::MakeWide<Narrow>> d;
      const auto pairs = hn::BitCast(d, parts);
      return Widen(
          hn::Add(hn::ShiftRight<8 * sizeof(Narrow)>(pairs),
                  hn::And(pairs, hn::Set(d, hwy::LimitsMax<Narrow>()))));
    }
  }

  Vec<Part> sum_;
};

}  // namespace bitsolve::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_SIMD_POPCOUNT_INL_H_

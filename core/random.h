// Random choices that are the same with every compiler and library.
#ifndef BITSOLVE_CORE_RANDOM_H_
#define BITSOLVE_CORE_RANDOM_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "absl/numeric/int128.h"

namespace bitsolve {

// SplitMix64. It starts in no time, so each item of a result has its own.
class Random {
 public:
  Random(uint64_t seed, uint64_t item)
      : state_(Mix(Mix(seed + kStep) + item)) {}

  uint64_t Next() { return Mix(state_ += kStep); }

  // From 0 to bound - 1.
  size_t Below(size_t bound) {
    return absl::Uint128High64(absl::uint128{Next()} * bound);
  }

  template <class T>
  void Shuffle(std::span<T> items) {
    for (size_t i = items.size(); i > 1; --i)
      std::swap(items[i - 1], items[Below(i)]);
  }

 private:
  static constexpr uint64_t kStep = 0x9e3779b97f4a7c15;

  static constexpr uint64_t Mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
  }

  uint64_t state_;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_RANDOM_H_

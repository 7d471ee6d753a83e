// Small sets of integers, held as the bits of a word.
#ifndef BITSOLVE_CORE_BITS_H_
#define BITSOLVE_CORE_BITS_H_

#include <bit>
#include <concepts>
#include <cstdint>
#include <vector>

namespace bitsolve {

// The set {0, ..., width - 1}. Requires 0 <= width <= 32.
constexpr uint32_t LowBits(int width) {
  return static_cast<uint32_t>((uint64_t{1} << width) - 1);
}

template <std::unsigned_integral Word>
constexpr Word LowestBit(Word set) {
  return static_cast<Word>(set & (~set + 1));
}

template <std::unsigned_integral Word>
constexpr Word WithoutLowestBit(Word set) {
  return static_cast<Word>(set & (set - 1));
}

struct BitPair {
  int low;
  int high;
};

// The members of a set that has two.
constexpr BitPair BitsOf(uint64_t pair) {
  return {std::countr_zero(pair), std::countr_zero(WithoutLowestBit(pair))};
}

// Moves each member i to width - 1 - i.
constexpr uint32_t ReverseBits(uint32_t set, int width) {
  uint32_t reversed = 0;
  for (int i = 0; i < width; ++i) reversed = reversed << 1 | (set >> i & 1);
  return reversed;
}

// The members of a set in rising order: `for (int i : Members(set))`.
template <std::unsigned_integral Word>
class Members {
 public:
  constexpr explicit Members(Word set) : set_(set) {}

  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return Members(0); }
  constexpr int operator*() const { return std::countr_zero(set_); }
  constexpr void operator++() { set_ = WithoutLowestBit(set_); }
  constexpr bool operator==(const Members&) const = default;

 private:
  Word set_;
};

// All subsets of {0, ..., width - 1} with `size` members, in rising order.
// Requires 0 <= size and width < 32.
inline std::vector<uint32_t> SetsOfSize(int size, int width) {
  if (size == 0) return {0};
  std::vector<uint32_t> sets;
  for (uint32_t set = LowBits(size); set <= LowBits(width);) {
    sets.push_back(set);
    // Carry the lowest run of ones up a place, and drop its rest to the bottom.
    const uint32_t carried = set + LowestBit(set);
    set = carried | (set ^ carried) >> 2 >> std::countr_zero(set);
  }
  return sets;
}

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_BITS_H_

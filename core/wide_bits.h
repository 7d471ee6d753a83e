// Sets of integers that need more than one word.
#ifndef BITSOLVE_CORE_WIDE_BITS_H_
#define BITSOLVE_CORE_WIDE_BITS_H_

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "bitsolve/core/bits.h"

namespace bitsolve {

// Unlike std::bitset, it can list its members quickly. Members and shifts must
// be below kSize.
template <size_t kWords>
class WideBits {
 public:
  static constexpr size_t kSize = 64 * kWords;

  bool Has(size_t i) const { return (words_[Word(i)] >> i % 64 & 1) != 0; }
  void Flip(size_t i) { words_[Word(i)] ^= uint64_t{1} << i % 64; }

  bool empty() const { return *this == WideBits(); }

  int size() const {
    int members = 0;
    for (const uint64_t word : words_) members += std::popcount(word);
    return members;
  }

  template <class Each>
  void ForEach(const Each& each) const {
    for (size_t i = 0; i < kWords; ++i) {
      for (const int bit : Members(words_[i]))
        each(64 * i + static_cast<size_t>(bit));
    }
  }

  bool operator==(const WideBits& other) const {
    uint64_t differences = 0;
    for (size_t i = 0; i < kWords; ++i)
      differences |= words_[i] ^ other.words_[i];
    return differences == 0;
  }

  WideBits operator&(const WideBits& other) const {
    return Make([&](size_t i) { return words_[i] & other.words_[i]; });
  }
  WideBits operator|(const WideBits& other) const {
    return Make([&](size_t i) { return words_[i] | other.words_[i]; });
  }
  WideBits operator-(const WideBits& other) const {
    return Make([&](size_t i) { return words_[i] & ~other.words_[i]; });
  }

  WideBits operator<<(size_t shift) const {
    const size_t whole = Word(shift);
    return Make([&](size_t i) {
      return At(i - whole) << shift % 64 |
             At(i - whole - 1) >> 1 >> (63 - shift % 64);
    });
  }
  WideBits operator>>(size_t shift) const {
    const size_t whole = Word(shift);
    return Make([&](size_t i) {
      return At(i + whole) >> shift % 64 | At(i + whole + 1)
                                               << 1 << (63 - shift % 64);
    });
  }

 private:
  static size_t Word(size_t i) { return kWords == 1 ? 0 : i / 64; }
  uint64_t At(size_t word) const { return word < kWords ? words_[word] : 0; }

  template <class WordAt>
  static WideBits Make(const WordAt& word_at) {
    WideBits bits;
    for (size_t i = 0; i < kWords; ++i) bits.words_[i] = word_at(i);
    return bits;
  }

  std::array<uint64_t, kWords> words_{};
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_WIDE_BITS_H_

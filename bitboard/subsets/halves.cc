#include "bitsolve/bitboard/subsets/halves.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace bitsolve::subsets {
namespace {

// As powers of two, for a half of this many weights. A large part with long
// runs of each residue makes for tight loops, and a small one for few pairs of
// each residue, whose filter then stays in the cache.
struct Shape {
  explicit Shape(size_t weights)
      : half(static_cast<int>(weights)),
        small(std::max(half * 3 / 10, half - (half > 32 ? 22 : 20))),
        residues(std::max(half - small - 5, 0)) {}

  int half;
  int small;
  int residues;
  int filter() const { return std::clamp(half - residues + 6, 6, 28); }
};

size_t LargerHalf(size_t weights) { return (weights + 1) / 2; }

// A factor of many weights would leave most residues empty.
uint32_t ChooseModulus(std::span<const uint64_t> weights) {
  const int bits = Shape(LargerHalf(weights.size())).residues;
  if (bits == 0) return 1;
  for (uint32_t modulus = (1U << bits) + 1;; modulus += 2) {
    uint32_t factor = 3;
    while (factor * factor <= modulus && modulus % factor != 0) factor += 2;
    const auto multiples = std::ranges::count_if(weights, [&](uint64_t weight) {
      return weight != 0 && weight % modulus == 0;
    });
    if (factor * factor > modulus && multiples < 2) return modulus;
  }
}

// Keys that may be in it, by their top bits.
class Filter {
 public:
  Filter(std::vector<uint64_t>& words, int bits) : shift_(70 - bits) {
    words.assign(size_t{2} << (bits - 6), 0);
    words_ = words.data();
  }

  void Add(uint64_t key) const { Word(key) |= uint64_t{1} << Bit(key); }
  bool MayHave(uint64_t key) const { return (Word(key) >> Bit(key) & 1) != 0; }

 private:
  uint64_t& Word(uint64_t key) const { return words_[key >> (shift_ - 1)]; }
  static uint64_t Bit(uint64_t key) { return key >> 32 & 63; }

  int shift_;
  uint64_t* words_;
};

bool JoinEqualSums(std::span<Halves::Pair> lefts,
                   std::span<Halves::Pair> rights, Halves::Matched matched) {
  // The order within a sum decides which solution is the first.
  const auto order = [](const Halves::Pair& pair) {
    return std::pair(pair.sum, pair.small);
  };
  std::ranges::sort(lefts, {}, order);
  std::ranges::sort(rights, {}, order);
  const auto take = [](std::span<Halves::Pair>& pairs, Count sum) {
    size_t equal = 0;
    while (equal < pairs.size() && pairs[equal].sum == sum) ++equal;
    return std::exchange(pairs, pairs.subspan(equal)).first(equal);
  };
  while (!lefts.empty() && !rights.empty()) {
    const Count sum = std::min(lefts[0].sum, rights[0].sum);
    const auto left = take(lefts, sum);
    const auto right = take(rights, sum);
    if (!left.empty() && !right.empty() && !matched(left, right)) return false;
  }
  return true;
}

}  // namespace

Halves::Half::Half(std::span<const uint64_t> weights, size_t first,
                   uint32_t modulus)
    : offsets{static_cast<int>(first),
              static_cast<int>(first) + Shape(weights.size()).small},
      small(weights.first(static_cast<size_t>(offsets[1] - offsets[0])), 1),
      large(weights.subspan(static_cast<size_t>(offsets[1] - offsets[0])),
            modulus) {
  for (size_t group = 0; group < small.groups(); ++group)
    small_residues.push_back(Residue(small.SumOf(group), modulus));
}

double Halves::Bytes(size_t weights, int threads) {
  const Shape shape(LargerHalf(weights));
  return std::ldexp(40, shape.half - shape.small) +
         threads * std::ldexp(0.6, shape.filter());
}

double Halves::Nanoseconds(size_t weights) {
  return std::ldexp(3, static_cast<int>(LargerHalf(weights)));
}

Halves::Halves(std::span<const uint64_t> weights)
    : modulus_(ChooseModulus(weights)),
      filter_bits_(Shape(weights.size() / 2).filter()),
      halves_{Half(weights.first(weights.size() / 2), 0, modulus_),
              Half(weights.subspan(weights.size() / 2), weights.size() / 2,
                   modulus_)} {}

// Calls `each(key, small, large)`, and returns how often.
template <class Each>
uint64_t Halves::ForEachPair(const Half& half, uint32_t residue,
                             const Each& each) const {
  const uint64_t* const keys = half.large.keys();
  uint64_t pairs = 0;
  for (size_t small = 0; small < half.small.groups(); ++small) {
    const uint32_t own = half.small_residues[small];
    const uint32_t rest = residue - own + (residue < own ? modulus_ : 0);
    const uint64_t key = half.small.keys()[small];
    const size_t end = half.large.FirstOf(rest + 1);
    size_t large = half.large.FirstOf(rest);
    for (pairs += end - large; large < end; ++large)
      each(key + keys[large], small, large);
  }
  return pairs;
}

bool Halves::Match(Count target, uint32_t residue, Scratch& scratch,
                   Meter& meter, Matched matched) const {
  const Half& left = halves_[0];
  const Half& right = halves_[1];
  std::vector<Pair>& lefts = scratch.pairs[0];
  std::vector<Pair>& rights = scratch.pairs[1];
  lefts.clear();
  rights.clear();
  const auto keep = [](std::vector<Pair>& pairs, size_t small, size_t large) {
    pairs.push_back(
        {0, static_cast<uint32_t>(small), static_cast<uint32_t>(large)});
  };
  // Few pairs pass each filter, and only those get their exact sums.
  const Filter all_left(scratch.filters[0], filter_bits_);
  uint64_t nodes = ForEachPair(
      left, residue, [=](uint64_t key, size_t, size_t) { all_left.Add(key); });
  if (nodes == 0) return true;
  const Filter likely(scratch.filters[1], filter_bits_);
  const uint64_t target_key = Part::KeyOf(target);
  nodes += ForEachPair(
      right, (Residue(target, modulus_) + modulus_ - residue) % modulus_,
      [=, &rights](uint64_t key, size_t small, size_t large) {
        if (!all_left.MayHave(target_key - key)) [[likely]]
          return;
        likely.Add(std::rotl(target_key - key, 26));
        keep(rights, small, large);
      });
  ForEachPair(left, residue,
              [=, &lefts](uint64_t key, size_t small, size_t large) {
                if (likely.MayHave(std::rotl(key, 26))) [[unlikely]]
                  keep(lefts, small, large);
              });
  meter.AddNodes(nodes);
  if (!meter.Check()) return false;

  const Filter few_left(scratch.filters[0], std::max(filter_bits_ - 4, 6));
  for (Pair& pair : lefts) {
    pair.sum = left.small.SumOf(pair.small) + left.large.SumOf(pair.large);
    few_left.Add(Part::KeyOf(pair.sum));
  }
  std::erase_if(rights, [&](Pair pair) {
    return !few_left.MayHave(target_key - right.small.keys()[pair.small] -
                             right.large.keys()[pair.large]);
  });
  // A sum above the target wraps round, and matches nothing.
  for (Pair& pair : rights) {
    pair.sum =
        target - right.small.SumOf(pair.small) - right.large.SumOf(pair.large);
  }
  return JoinEqualSums(lefts, rights, matched);
}

Count Halves::Ways(size_t half, std::span<const Pair> pairs) const {
  Count ways = 0;
  for (const Pair& pair : pairs) {
    ways += halves_[half].small.MasksOf(pair.small).size() *
            halves_[half].large.MasksOf(pair.large).size();
  }
  return ways;
}

Count Halves::FirstMask(size_t half, std::span<const Pair> pairs) const {
  Count first = 0;
  ForEachMask(half, pairs, [&](Count mask) {
    first = mask;
    return false;
  });
  return first;
}

bool Halves::ForEachMask(size_t half, std::span<const Pair> pairs,
                         absl::FunctionRef<bool(Count mask)> each) const {
  const Half& parts = halves_[half];
  for (const Pair& pair : pairs) {
    for (const Count small : parts.small.MasksOf(pair.small)) {
      for (const Count large : parts.large.MasksOf(pair.large)) {
        if (!each(small << parts.offsets[0] | large << parts.offsets[1]))
          return false;
      }
    }
  }
  return true;
}

}  // namespace bitsolve::subsets

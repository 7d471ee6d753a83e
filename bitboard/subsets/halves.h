// Subset sums by meeting in the middle, in little memory.
//
// The weights are cut into four parts, two for each half. The sums of a half
// are never all held: one residue modulo a prime is taken at a time, for which
// the matching pairs of its parts' sums are looked up directly.
#ifndef BITSOLVE_BITBOARD_SUBSETS_HALVES_H_
#define BITSOLVE_BITBOARD_SUBSETS_HALVES_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bitsolve/bitboard/subsets/part.h"
#include "bitsolve/core/count.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::subsets {

class Halves {
 public:
  static constexpr size_t kMaxWeights = 80;

  // A group of each of a half's two parts.
  struct Pair {
    Count sum;  // For the right half, what it lacks of the target.
    uint32_t small;
    uint32_t large;
  };

  // Each pair on the left makes the target with each on the right. Returns
  // false to end the search.
  using Matched = absl::FunctionRef<bool(std::span<const Pair> left,
                                         std::span<const Pair> right)>;

  // What one thread needs for a residue.
  struct Scratch {
    std::array<std::vector<uint64_t>, 2> filters;
    std::array<std::vector<Pair>, 2> pairs;
  };

  // These are for random weights.
  static double Bytes(size_t weights, int threads);
  static double Nanoseconds(size_t weights);

  explicit Halves(std::span<const uint64_t> weights);

  uint32_t residues() const { return modulus_; }

  // Finds the subsets whose left half has this residue. A node is a pair.
  bool Match(Count target, uint32_t residue, Scratch& scratch, Meter& meter,
             Matched matched) const;

  // The subsets in some pairs of one half: how many, and each as a mask of all
  // the weights.
  Count Ways(size_t half, std::span<const Pair> pairs) const;
  Count FirstMask(size_t half, std::span<const Pair> pairs) const;
  bool ForEachMask(size_t half, std::span<const Pair> pairs,
                   absl::FunctionRef<bool(Count mask)> each) const;

 private:
  struct Half {
    Half(std::span<const uint64_t> weights, size_t first, uint32_t modulus);

    std::array<int, 2> offsets;  // Of the two parts among all the weights.
    Part small;
    Part large;
    std::vector<uint32_t> small_residues;
  };

  template <class Each>
  uint64_t ForEachPair(const Half& half, uint32_t residue,
                       const Each& each) const;

  uint32_t modulus_;
  int filter_bits_;
  std::array<Half, 2> halves_;
};

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_BITBOARD_SUBSETS_HALVES_H_

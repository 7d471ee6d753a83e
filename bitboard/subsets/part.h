// All the subsets of a few weights, grouped by their sums.
#ifndef BITSOLVE_BITBOARD_SUBSETS_PART_H_
#define BITSOLVE_BITBOARD_SUBSETS_PART_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bitsolve/core/count.h"

namespace bitsolve::subsets {

inline uint32_t Residue(Count sum, uint32_t modulus) {
  return static_cast<uint32_t>(sum % modulus);
}

class Part {
 public:
  Part(std::span<const uint64_t> weights, uint32_t modulus);

  // A group has one sum. They are in the order of their residues.
  size_t groups() const { return keys_.size(); }
  size_t FirstOf(uint32_t residue) const { return first_groups_[residue]; }
  std::span<const uint32_t> MasksOf(size_t group) const {
    return std::span(masks_).subspan(
        first_masks_[group], first_masks_[group + 1] - first_masks_[group]);
  }
  Count SumOf(size_t group) const { return Sum(MasksOf(group)[0]); }

  // A sum's key is a hash that adds up as the sums do.
  static uint64_t KeyOf(Count sum) {
    return absl::Uint128Low64(sum) * 0x9e3779b97f4a7c15;
  }
  const uint64_t* keys() const { return keys_.data(); }

 private:
  static constexpr int kLowBits = 11;
  static constexpr uint32_t kLowMask = (1 << kLowBits) - 1;

  Count Sum(uint32_t mask) const {
    return low_sums_[mask & kLowMask] + high_sums_[mask >> kLowBits];
  }
  std::vector<uint32_t> MasksBySum(size_t weights) const;

  std::vector<Count> low_sums_;
  std::vector<Count> high_sums_;
  std::vector<uint32_t> masks_;
  std::vector<uint32_t> first_masks_;   // Of each group, and the end.
  std::vector<uint32_t> first_groups_;  // Of each residue, and the end.
  std::vector<uint64_t> keys_;          // Of each group.
};

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_BITBOARD_SUBSETS_PART_H_

#include "bitsolve/bitboard/subsets/part.h"

#include <algorithm>
#include <numeric>

namespace bitsolve::subsets {
namespace {

std::vector<Count> SumsOf(std::span<const uint64_t> weights) {
  std::vector<Count> sums = {0};
  for (const uint64_t weight : weights) {
    for (size_t i = 0, size = sums.size(); i < size; ++i)
      sums.push_back(sums[i] + weight);
  }
  return sums;
}

std::vector<uint32_t> ResiduesOf(std::span<const Count> sums,
                                 uint32_t modulus) {
  std::vector<uint32_t> residues;
  for (const Count sum : sums) residues.push_back(Residue(sum, modulus));
  return residues;
}

}  // namespace

Part::Part(std::span<const uint64_t> weights, uint32_t modulus)
    : low_sums_(
          SumsOf(weights.first(std::min<size_t>(weights.size(), kLowBits)))),
      high_sums_(
          SumsOf(weights.subspan(std::min<size_t>(weights.size(), kLowBits)))),
      masks_(size_t{1} << weights.size()),
      first_groups_(modulus + 1) {
  const std::vector<uint32_t> low = ResiduesOf(low_sums_, modulus);
  const std::vector<uint32_t> high = ResiduesOf(high_sums_, modulus);
  const auto residue_of = [&](uint32_t mask) {
    const uint32_t sum = low[mask & kLowMask] + high[mask >> kLowBits];
    return sum < modulus ? sum : sum - modulus;
  };
  // A counting sort keeps equal sums together.
  std::vector<uint32_t> places(modulus + 1);
  for (uint32_t mask = 0; mask < masks_.size(); ++mask)
    ++places[residue_of(mask) + 1];
  std::partial_sum(places.begin(), places.end(), places.begin());
  for (const uint32_t mask : MasksBySum(weights.size()))
    masks_[places[residue_of(mask)]++] = mask;

  keys_.reserve(masks_.size());
  first_masks_.reserve(masks_.size() + 1);
  for (uint32_t i = 0; i < masks_.size(); ++i) {
    if (i > 0 && Sum(masks_[i]) == Sum(masks_[i - 1])) continue;
    first_masks_.push_back(i);
    keys_.push_back(KeyOf(Sum(masks_[i])));
    ++first_groups_[residue_of(masks_[i]) + 1];
  }
  first_masks_.push_back(static_cast<uint32_t>(masks_.size()));
  std::partial_sum(first_groups_.begin(), first_groups_.end(),
                   first_groups_.begin());
}

std::vector<uint32_t> Part::MasksBySum(size_t weights) const {
  std::vector<uint32_t> masks = {0};
  std::vector<uint32_t> with;
  std::vector<uint32_t> merged;
  for (size_t item = 0; item < weights; ++item, masks.swap(merged)) {
    with = masks;
    for (uint32_t& mask : with) mask |= 1U << item;
    merged.resize(2 * masks.size());
    std::ranges::merge(masks, with, merged.begin(),
                       [&](uint32_t a, uint32_t b) { return Sum(a) < Sum(b); });
  }
  return masks;
}

}  // namespace bitsolve::subsets

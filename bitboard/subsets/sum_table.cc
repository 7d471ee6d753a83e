#include "bitsolve/bitboard/subsets/sum_table.h"

#include <algorithm>
#include <limits>

#include "bitsolve/core/bits.h"

namespace bitsolve::subsets {
namespace {

// A table can have gigabytes, so the meter is asked after this many entries.
constexpr size_t kPiece = 1 << 20;

// Returns false if the meter gives up first.
template <class T>
bool Fill(std::vector<T>& table, size_t size, T value, Meter& meter) {
  table.reserve(size);
  while (table.size() < size) {
    if (!meter.Check()) return false;
    table.resize(std::min(size, table.size() + kPiece), value);
  }
  return true;
}

// A subset's complement has the rest of the total, which may be the less.
Count SumToCount(const Reduced& problem) {
  return std::min(problem.target, problem.totals.back() - problem.target);
}

// Items of weight 0 only double the count, and stay out of the table.
std::vector<uint64_t> WeightsToCount(const Reduced& problem) {
  std::vector<uint64_t> weights = problem.weights;
  std::erase_if(weights, [most = SumToCount(problem)](uint64_t weight) {
    return weight == 0 || weight > most;
  });
  std::ranges::sort(weights);
  return weights;
}

// Enough for the subsets of all the weights.
size_t LimbsFor(size_t weights) { return weights / 64 + 1; }

// Adds `from` to `to`, which lies above it and may overlap it, as it was.
void AddUpward(mp_limb_t* to, const mp_limb_t* from, size_t size,
               size_t limbs) {
  const auto gap = static_cast<size_t>(to - from);
  if (limbs == 1) {
    for (size_t i = size; i-- > 0;) to[i] += from[i];
    return;
  }
  // No entry carries into the next, so one long addition does many.
  while (size > 0) {
    const size_t part = std::min(size, gap);
    size -= part;
    mpn_add_n(to + size, to + size, from + size, static_cast<mp_size_t>(part));
  }
}

}  // namespace

double SumTable::Bytes(const Reduced& problem) {
  return 4.125 * static_cast<double>(problem.target);
}

double SumTable::Nanoseconds(const Reduced& problem) {
  return static_cast<double>(problem.target) *
         (3 + static_cast<double>(problem.size()) / 100);
}

SumTable::SumTable(const Reduced& problem, Meter& meter) {
  const uint64_t target = absl::Uint128Low64(problem.target);
  // A word of zeros lies below the first, for the shifts.
  const size_t words = target / 64 + 1;
  std::vector<uint64_t> padded;
  if (!Fill(padded, words + 1, uint64_t{0}, meter) ||
      !Fill(needed_, 64 * words, std::numeric_limits<uint32_t>::max(), meter))
    return;
  uint64_t* const made = padded.data() + 1;
  made[0] = 1;
  needed_[0] = 0;
  size_t changed = 0;
  for (size_t item = 0; item < problem.size() && meter.Check(); ++item) {
    meter.AddNodes(1);
    const uint64_t weight = problem.weights[item];
    const uint64_t top =
        absl::Uint128Low64(std::min(problem.totals[item + 1], problem.target));
    if (weight == 0 || weight > target) continue;
    for (size_t word = top / 64 + 1; word-- > weight / 64;) {
      const uint64_t* const from = made + (word - weight / 64);
      const uint64_t fresh =
          (from[0] << weight % 64 | from[-1] >> 1 >> (63 - weight % 64)) &
          ~made[word];
      if (fresh == 0) continue;
      made[word] |= fresh;
      if (++changed % (kPiece / 64) == 0 && !meter.Check()) return;
      for (const int bit : Members(fresh)) {
        needed_[64 * word + static_cast<size_t>(bit)] =
            static_cast<uint32_t>(item + 1);
      }
    }
  }
}

double BytesToCount(const Reduced& problem) {
  return 8 * static_cast<double>(LimbsFor(WeightsToCount(problem).size())) *
         static_cast<double>(SumToCount(problem));
}

double NanosecondsToCount(const Reduced& problem) {
  return BytesToCount(problem) * static_cast<double>(problem.size()) / 32;
}

BigInt CountByTable(const Reduced& problem, Meter& meter) {
  const uint64_t target = absl::Uint128Low64(SumToCount(problem));
  const std::vector<uint64_t> weights = WeightsToCount(problem);
  const size_t limbs = LimbsFor(weights.size());
  std::vector<mp_limb_t> ways;
  if (!Fill(ways, (target + 1) * limbs, mp_limb_t{0}, meter)) return 0;
  ways[0] = 1;
  // Only sums from `least` to `most` can be made and still reach the target.
  uint64_t most = 0;
  Count to_come = 0;
  for (const uint64_t weight : weights) to_come += weight;
  for (const uint64_t weight : weights) {
    meter.AddNodes(1);
    meter.Advance(1 / static_cast<double>(weights.size()));
    to_come -= weight;
    most = std::min(most + weight, target);
    const uint64_t least = std::max(
        weight, target - absl::Uint128Low64(std::min<Count>(to_come, target)));
    for (uint64_t end = most + 1; end > least;) {
      if (!meter.Check()) return 0;
      const uint64_t entries = std::min(end - least, kPiece / limbs + 1);
      end -= entries;
      AddUpward(&ways[end * limbs], &ways[(end - weight) * limbs],
                entries * limbs, limbs);
    }
  }
  return ToBigInt(&ways[target * limbs], limbs)
         << static_cast<uint64_t>(std::ranges::count(problem.weights, 0U));
}

}  // namespace bitsolve::subsets

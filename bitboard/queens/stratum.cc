#include "bitsolve/bitboard/queens/stratum.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "bitsolve/bitboard/queens/half_counter.h"
#include "bitsolve/core/bits.h"

namespace bitsolve::queens {
namespace {

// The greatest sum of (2 line - (n - 1))^2 over `count` lines of one parity.
int GreatestMoment(int n, int parity, int count) {
  std::vector<int> moments;
  for (int line = parity; line < n; line += 2) {
    moments.push_back((2 * line - n + 1) * (2 * line - n + 1));
  }
  std::ranges::sort(moments, std::greater());
  return std::reduce(moments.begin(), moments.begin() + count);
}

// Whether queens of one colour might take `evens` even and `odds` odd rows, and
// as many columns. With x and y twice a queen's distances from the centre, its
// diagonals are u = (x + y) / 2 and v = (x - y) / 2, so u^2 + v^2 is
// (x^2 + y^2) / 2. On one colour the values of u lie 2 or more apart, as do
// those of v, so for q queens each sum of squares is q (q^2 - 1) / 3 at least.
bool MightFitOneColour(int n, int evens, int odds) {
  const int q = evens + odds;
  return GreatestMoment(n, 0, evens) + GreatestMoment(n, 1, odds) >=
         2 * q * (q * q - 1) / 3;
}

}  // namespace

Stratum::Stratum(int n, int size, bool symmetric)
    : n_(n),
      size_(size),
      symmetric_(symmetric),
      rank_(size_t{1} << EvenLines(n)),
      odd_sets_(SetsOfSize(size - n % 2, OddLines(n))),
      light_index_(size_t{1} << OddLines(n)),
      dark_index_(size_t{1} << OddLines(n)) {
  const int evens = EvenLines(n);
  dark_families_ = GroupIntoFamilies(SetsOfSize(evens - size, evens), evens,
                                     [&](LineSet set) { return Twin(set); });
  // The highest ranks meet the most other sets, so the large families get them.
  std::ranges::reverse(dark_families_);

  if (even_board() && 2 * size == evens) sets_per_rank_ = 2;
  uint16_t rank = 0;
  for (const Family& family : dark_families_) {
    for (const LineSet dark_rows : family.members) {
      const LineSet re = LowBits(evens) ^ dark_rows;
      rank_[re] = rank_[Twin(re)] = ++rank;
      even_sets_.push_back(re);
      if (sets_per_rank_ == 2) even_sets_.push_back(Twin(re));
    }
  }
  if (even_board()) {
    for (size_t i = 0; i < even_sets_.size(); ++i) {
      odd_sets_[i] = ReverseBits(even_sets_[i], evens);
    }
  }
  for (size_t i = 0; i < odd_sets_.size(); ++i) {
    light_index_[odd_sets_[i]] = static_cast<uint16_t>(i);
    dark_index_[odd_sets_[i] ^ LowBits(OddLines(n))] = static_cast<uint16_t>(i);
  }
}

std::vector<int> Stratum::Sizes(int n, bool symmetric) {
  // A mirror swaps the colours of an even board, so the light queens can be
  // taken to be the fewer. An odd board has one more light queen on EE than OO.
  std::vector<int> sizes;
  for (int size = n % 2;
       size <= (symmetric && n % 2 == 0 ? n / 4 : EvenLines(n)); ++size) {
    const int odd = size - n % 2;
    if (MightFitOneColour(n, size, odd) &&
        MightFitOneColour(n, EvenLines(n) - size, OddLines(n) - odd))
      sizes.push_back(size);
  }
  return sizes;
}

std::span<const LineSet> Stratum::EvenColumns(LineSet re) const {
  if (!symmetric_) return even_sets_;
  return std::span(even_sets_).first(rank_[re] * sets_per_rank_);
}

size_t Stratum::LowerOddColumns(LineSet re) const {
  return OddSets(re).size() - (even_board() ? sets_per_rank_ : 0);
}

uint64_t Stratum::RowWeight(LineSet re, LineSet ro) const {
  if (!even_board()) return Twin(re) == re ? 1 : 2;
  if (OddRank(ro) > rank_[re]) return 0;
  return OddRank(ro) == rank_[re] ? 2 : 4;
}

uint64_t Stratum::ColumnWeight(LineSet re, LineSet ce, LineSet co) const {
  if (!symmetric_) return 1;
  const size_t rank = std::max<size_t>(rank_[ce], OddRank(co));
  if (rank > rank_[re]) return 0;
  const uint64_t transposes = rank == rank_[re] ? 1 : 2;
  return even_board() || Twin(ce) == ce ? transposes : 2 * transposes;
}

size_t Stratum::MaxCells() const {
  const size_t light = MaxFamily(size_ - n_ % 2, OddLines(n_));
  const size_t dark = MaxFamily(EvenLines(n_) - size_, EvenLines(n_));
  // A light table for each dark member, and one dark table.
  return Table{0, dark * (light + 1), odd_sets_.size()}.Cells();
}

LineSet Stratum::Twin(LineSet set) const {
  if (!symmetric_) return set;
  return even_board() ? set ^ LowBits(EvenLines(n_))
                      : ReverseBits(set, EvenLines(n_));
}

size_t Stratum::OddRank(LineSet set) const {
  return even_board() ? light_index_[set] / sets_per_rank_ + 1 : 0;
}

std::span<const LineSet> Stratum::OddSets(LineSet re) const {
  return std::span(odd_sets_).first(even_board() ? EvenColumns(re).size()
                                                 : odd_sets_.size());
}

}  // namespace bitsolve::queens

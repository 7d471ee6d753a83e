// The solutions with a given number of queens on the EE lattice: which of them
// are counted, and how many times each.
#ifndef BITSOLVE_BITBOARD_QUEENS_STRATUM_H_
#define BITSOLVE_BITBOARD_QUEENS_STRATUM_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bitsolve/bitboard/queens/families.h"
#include "bitsolve/bitboard/queens/lattice.h"

namespace bitsolve::queens {

// A solution's light queens take the even rows Re, the odd rows Ro, the even
// columns Ce and the odd columns Co. Its weight is
//
//     RowWeight(Re, Ro) * ColumnWeight(Re, Ce, Co),
//
// and the weights of its eight images under the board's symmetries add up to 8.
// Each set has a rank that mirrors don't change, and the image that counts is
// the one whose Re has the highest rank. docs/queens.md has the proof.
class Stratum {
 public:
  // `size` is the number of members of Re and of Ce.
  // If the board is not `symmetric`, every solution has the weight 1.
  Stratum(int n, int size, bool symmetric = true);

  // The sizes whose strata hold all the weight.
  static std::vector<int> Sizes(int n, bool symmetric = true);

  int size() const { return size_; }

  // By set of even lines.
  const std::vector<uint16_t>& ranks() const { return rank_; }

  // The families of the dark queens' even rows, which are all but Re. They hold
  // each Re of any weight once, in rising rank.
  const std::vector<Family>& dark_families() const { return dark_families_; }

  // Of each kind of set, those that can have weight beside `re`, in rising
  // rank.
  std::span<const LineSet> OddRows(LineSet re) const { return OddSets(re); }
  std::span<const LineSet> OddColumns(LineSet re) const { return OddSets(re); }
  std::span<const LineSet> EvenColumns(LineSet re) const;

  // How many of OddColumns(re) rank below `re`. They weigh the same.
  size_t LowerOddColumns(LineSet re) const;

  // The place in OddColumns of the Co that goes with each set of odd columns of
  // the given colour's queens.
  std::span<const uint16_t> ColumnIndex(Colour colour) const {
    return colour == Colour::kLight ? light_index_ : dark_index_;
  }

  uint64_t RowWeight(LineSet re, LineSet ro) const;
  uint64_t ColumnWeight(LineSet re, LineSet ce, LineSet co) const;

  // The most cells that the counts of two families take.
  size_t MaxCells() const;

 private:
  // Whether a mirror swaps the colours. The board with no squares has none.
  bool even_board() const { return symmetric_ && n_ % 2 == 0 && n_ > 0; }

  // The other set of the same rank.
  LineSet Twin(LineSet set) const;

  // Ranks count from 1. On an odd board, sets of odd lines all rank 0.
  size_t OddRank(LineSet set) const;
  std::span<const LineSet> OddSets(LineSet re) const;

  int n_;
  int size_;
  bool symmetric_;
  std::vector<Family> dark_families_;
  size_t sets_per_rank_ = 1;
  std::vector<uint16_t> rank_;
  std::vector<LineSet> even_sets_;
  std::vector<LineSet> odd_sets_;
  std::vector<uint16_t> light_index_;
  std::vector<uint16_t> dark_index_;
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_STRATUM_H_

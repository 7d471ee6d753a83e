// The colour split's count of the empty board, as numbered units.
#ifndef BITSOLVE_BITBOARD_QUEENS_SPLIT_H_
#define BITSOLVE_BITBOARD_QUEENS_SPLIT_H_

#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "bitsolve/bitboard/queens/stratum.h"
#include "bitsolve/bitboard/queens/tile_counter.h"
#include "bitsolve/core/isa.h"
#include "bitsolve/core/units.h"

namespace bitsolve::queens {

// The solutions of a stratum with an Re from one family, an Ro from a few
// families, a Ce from one batch, and any Co. Its subtotal is the sum of their
// weights.
struct SplitUnit {
  Tile TileAt(size_t i) const {
    return {stratum, dark_even_rows, light_odd_rows[i], even_columns};
  }

  const Stratum& stratum;
  const Family& dark_even_rows;
  std::vector<Family> light_odd_rows;
  std::span<const LineSet> even_columns;
};

class SplitUnits : public Units {
 public:
  // Requires 0 <= n <= kMaxCountSize, and an `isa` that the CPU supports.
  SplitUnits(int n, Isa isa);

  uint64_t size() const override { return size_; }
  double Share(uint64_t unit) const override;
  uint64_t BytesPerCounter() const override { return MostBytes(spec_); }
  Counter NewCounter() const override;

  SplitUnit Unit(uint64_t unit) const;

  // The counter that is fastest for this board.
  const HalfCounterSpec& spec() const { return spec_; }

  // Times a small random piece of the work, and returns an unbiased estimate of
  // the seconds that all of it takes. Costly units are picked more often.
  double SampleSeconds(TileCounter& counter, std::mt19937_64& random,
                       Meter& meter) const;

 private:
  // The units of one family of Re: for each batch of Ce, `parts_` of them.
  struct Band {
    size_t stratum;
    size_t family;
    uint64_t first_unit;
    double cost_before;      // Of all earlier bands.
    double cost_per_column;  // For each Ce.
  };

  const Band& BandOf(uint64_t unit) const;
  LineSet HighestRe(const Band& band) const;
  std::span<const LineSet> EvenColumns(uint64_t unit) const;

  HalfCounterSpec spec_;
  size_t parts_;
  std::vector<Stratum> strata_;
  std::vector<Band> bands_;
  uint64_t size_ = 0;
  double cost_ = 0;
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_SPLIT_H_

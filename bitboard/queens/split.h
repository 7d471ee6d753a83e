// The colour split's count of a board, as numbered units.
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
#include "bitsolve/core/queens/board.h"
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

// Which solutions each unit has is a stored format: ledgers hold their
// subtotals. Any change to that, here or in the strata and families, is a new
// scheme.
class SplitUnits : public Units {
 public:
  static constexpr absl::string_view kScheme = "families-1";

  struct Cut {
    size_t batch;  // Sets Ce in a unit.
    size_t parts;  // Units among which the families of Ro are dealt.
  };

  // Requires 0 <= n <= kMaxCountSize, and an `isa` that the CPU supports.
  SplitUnits(int n, Isa isa) : SplitUnits(n, isa, CutFor(n)) {}

  // With another cut than the scheme's.
  SplitUnits(int n, Isa isa, Cut cut) : SplitUnits(n, isa, cut, true) {}

  // Of a board with blocked squares and no queens, using no symmetry. Its units
  // are not those of the scheme.
  SplitUnits(const Board& board, Isa isa);

  uint64_t size() const override { return size_; }
  double Share(uint64_t unit) const override;
  uint64_t BytesPerCounter() const override { return MostBytes(spec_); }
  Counter NewCounter() const override;

  SplitUnit Unit(uint64_t unit) const;

  // The units of shard `number` of `count`, from 0, in rising order.
  std::vector<uint64_t> Shard(uint64_t number, uint64_t count) const;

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

  static Cut CutFor(int n) {
    if (n < 19) return {32, 1};
    return {32, n < 27 ? 8U : 16U};
  }

  SplitUnits(int n, Isa isa, Cut cut, bool symmetric);

  const Band& BandOf(uint64_t unit) const;
  LineSet HighestRe(const Band& band) const;
  std::span<const LineSet> EvenColumns(uint64_t unit) const;

  HalfCounterSpec spec_;
  size_t batch_;
  size_t parts_;
  std::vector<Stratum> strata_;
  std::vector<Band> bands_;
  uint64_t size_ = 0;
  double cost_ = 0;
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_SPLIT_H_

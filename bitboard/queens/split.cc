#include "bitsolve/bitboard/queens/split.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <tuple>
#include <utility>

#include "bitsolve/core/bits.h"
#include "bitsolve/core/random.h"

namespace bitsolve::queens {
namespace {

// Roughly the placements that one pass makes for one Ce. It only spreads the
// progress display and the estimate's samples; both measure the real time.
double PassCost(int n, int seed_rows, int odd_column_rows) {
  // The chance that two queens of one colour miss each other, as measured.
  const double peace = std::exp(-3.5 / std::max(n, 1));
  double placements = 1;
  int queens = 0;
  for (; queens < seed_rows; ++queens) {
    placements *= (seed_rows - queens) * std::pow(peace, queens);
  }
  double cost = placements + std::tgamma(seed_rows + 1) / 8;
  double lists = 1;
  for (int row = 0; row + 2 < odd_column_rows; ++row) {
    placements *= (OddLines(n) - row) * std::pow(peace, queens++);
    lists *= (OddLines(n) - row) / (row + 1.0);
    cost += placements;
  }
  return cost + placements + 8 * lists;
}

}  // namespace

SplitUnits::SplitUnits(int n, Isa isa, Cut cut, bool symmetric)
    : spec_{.n = n,
            .isa = isa,
            .lists = n <= kMaxShortListsSize ? Lists::kShort : Lists::kLong,
            .level_capacity = size_t{1} << std::clamp(n - 2, 12, 21)},
      batch_(cut.batch),
      parts_(cut.parts) {
  for (const int size : Stratum::Sizes(n, symmetric)) {
    const Stratum& stratum = strata_.emplace_back(n, size, symmetric);
    spec_.cells = std::max(spec_.cells, stratum.MaxCells());
    const int odd_size = size - n % 2;
    constexpr double kUsualLightFamily = 12;
    const double light = PassCost(n, size, odd_size) / kUsualLightFamily;
    const double dark =
        PassCost(n, OddLines(n) - odd_size, EvenLines(n) - size);
    for (size_t i = 0; i < stratum.dark_families().size(); ++i) {
      Band& band =
          bands_.emplace_back(Band{strata_.size() - 1, i, size_, cost_, 0});
      const LineSet re = HighestRe(band);
      const size_t columns = stratum.EvenColumns(re).size();
      const auto members =
          static_cast<double>(stratum.dark_families()[i].members.size());
      band.cost_per_column = static_cast<double>(stratum.OddRows(re).size()) *
                             (dark + light * members);
      cost_ += band.cost_per_column * static_cast<double>(columns);
      size_ += (columns + batch_ - 1) / batch_ * parts_;
    }
  }
}

SplitUnits::SplitUnits(const Board& board, Isa isa)
    : SplitUnits(static_cast<int>(board.size()), isa,
                 CutFor(static_cast<int>(board.size())), false) {
  for (size_t row = 0; row < board.size(); ++row) {
    for (size_t column = 0; column < board.size(); ++column) {
      if (board.at(row, column) != Cell::kBlocked) continue;
      Blocks& blocks =
          (row + column) % 2 == 0 ? spec_.light_blocks : spec_.dark_blocks;
      (column % 2 == 0 ? blocks.even_columns : blocks.odd_columns)[row / 2] |=
          LineSet{1} << column / 2;
    }
  }
}

double SplitUnits::Share(uint64_t unit) const {
  return BandOf(unit).cost_per_column *
         static_cast<double>(EvenColumns(unit).size()) /
         static_cast<double>(parts_) / cost_;
}

Units::Counter SplitUnits::NewCounter() const {
  return [this, counter = std::make_shared<TileCounter>(spec_)](uint64_t number,
                                                                Meter& meter) {
    const SplitUnit unit = Unit(number);
    const size_t tiles = unit.light_odd_rows.size();
    for (size_t i = 0; i < tiles && !meter.gave_up(); ++i) {
      counter->Add(unit.TileAt(i), meter, 1 / static_cast<double>(tiles));
    }
  };
}

SplitUnit SplitUnits::Unit(uint64_t unit) const {
  const Band& band = BandOf(unit);
  const Stratum& stratum = strata_[band.stratum];
  SplitUnit found{
      stratum, stratum.dark_families()[band.family], {}, EvenColumns(unit)};
  std::vector<Family> families =
      GroupIntoFamilies(stratum.OddRows(HighestRe(band)), OddLines(spec_.n));
  // Each family, the large ones first, goes to the first part with the fewest
  // sets.
  std::vector<size_t> sets(parts_);
  for (Family& family : families) {
    const auto emptiest = std::ranges::min_element(sets);
    *emptiest += family.members.size();
    if (static_cast<size_t>(emptiest - sets.begin()) == unit % parts_)
      found.light_odd_rows.push_back(std::move(family));
  }
  return found;
}

// Units of about one size are dealt out a round at a time, each round from a
// random seat. The sizes are integers, so that every machine deals alike.
std::vector<uint64_t> SplitUnits::Shard(uint64_t number, uint64_t count) const {
  std::vector<std::tuple<size_t, size_t, uint64_t>> by_size;
  by_size.reserve(size_);
  for (uint64_t unit = 0; unit < size_; ++unit) {
    const Band& band = BandOf(unit);
    const Stratum& stratum = strata_[band.stratum];
    const size_t members = stratum.dark_families()[band.family].members.size();
    by_size.emplace_back(band.stratum,
                         EvenColumns(unit).size() *
                             stratum.OddRows(HighestRe(band)).size() *
                             (members + 16),
                         unit);
  }
  std::ranges::sort(by_size);
  std::vector<uint64_t> units;
  for (uint64_t round = 0; round <= size_ / count; ++round) {
    const uint64_t seat = absl::Uint128Low64(
        (Count{Random(count, round).Below(count)} + number) % count);
    if (seat < size_ - round * count)
      units.push_back(std::get<2>(by_size[round * count + seat]));
  }
  std::ranges::sort(units);
  return units;
}

double SplitUnits::SampleSeconds(TileCounter& counter, std::mt19937_64& random,
                                 Meter& meter) const {
  if (bands_.empty()) return 0;
  const double point = std::uniform_real_distribution(0.0, cost_)(random);
  const Band& band = *std::prev(
      std::ranges::upper_bound(bands_, point, {}, &Band::cost_before));
  const size_t columns =
      strata_[band.stratum].EvenColumns(HighestRe(band)).size();
  const uint64_t batch = random() % columns / batch_;
  const uint64_t number = band.first_unit + batch * parts_ + random() % parts_;
  const SplitUnit unit = Unit(number);
  const size_t tiles = unit.light_odd_rows.size();
  if (tiles == 0) return 0;
  const Tile tile = unit.TileAt(random() % tiles);
  return counter.SampleSeconds(tile, random(), meter) *
         static_cast<double>(tiles) / Share(number);
}

const SplitUnits::Band& SplitUnits::BandOf(uint64_t unit) const {
  return *std::prev(
      std::ranges::upper_bound(bands_, unit, {}, &Band::first_unit));
}

LineSet SplitUnits::HighestRe(const Band& band) const {
  const Family& family = strata_[band.stratum].dark_families()[band.family];
  return LowBits(EvenLines(spec_.n)) ^ family.members.back();
}

std::span<const LineSet> SplitUnits::EvenColumns(uint64_t unit) const {
  const Band& band = BandOf(unit);
  const auto rest = strata_[band.stratum]
                        .EvenColumns(HighestRe(band))
                        .subspan((unit - band.first_unit) / parts_ * batch_);
  return rest.first(std::min(batch_, rest.size()));
}

}  // namespace bitsolve::queens

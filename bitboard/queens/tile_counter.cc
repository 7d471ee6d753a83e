#include "bitsolve/bitboard/queens/tile_counter.h"

#include <algorithm>
#include <stdexcept>

#include "bitsolve/core/bits.h"
#include "bitsolve/core/stopwatch.h"

namespace bitsolve::queens {
namespace {

// The tile, less all but `lanes` of its even columns.
Tile WithColumns(const Tile& tile, size_t first, size_t lanes) {
  const auto rest = tile.even_columns.subspan(first);
  return {tile.stratum, tile.dark_even_rows, tile.light_odd_rows,
          rest.first(std::min(lanes, rest.size()))};
}

}  // namespace

TileCounter::TileCounter(const HalfCounterSpec& spec)
    : spec_(spec), halves_(NewHalfCounter(spec)) {}

void TileCounter::Add(const Tile& tile, Meter& meter, double part) {
  for (size_t first = 0; first < tile.even_columns.size();) {
    const Tile some = WithColumns(tile, first, halves_->lanes());
    const std::optional<Count> count = CountLanes(some, meter);
    if (meter.gave_up()) return;
    if (count.has_value()) {
      meter.AddSolutions(*count);
      meter.Advance(part * static_cast<double>(some.even_columns.size()) /
                    static_cast<double>(tile.even_columns.size()));
      first += some.even_columns.size();
    } else if (spec_.lists == Lists::kShort) {
      spec_.lists = Lists::kLong;  // Its counters are wider.
      halves_.reset();             // Before the new tables are made.
      halves_ = NewHalfCounter(spec_);
    } else {
      throw std::overflow_error("a half board's count is too large");
    }
  }
}

double TileCounter::SampleSeconds(const Tile& tile, uint64_t choice,
                                  Meter& meter) {
  const auto pick = [&](size_t options) {
    const size_t picked = choice % options;
    choice /= options;
    return picked;
  };
  const size_t lanes = halves_->lanes();
  const size_t parts = (tile.even_columns.size() + lanes - 1) / lanes;
  const size_t light_passes = tile.dark_even_rows.members.size();
  const size_t dark_passes = tile.light_odd_rows.members.size();
  const Tile part = WithColumns(tile, pick(parts) * lanes, lanes);

  const Stopwatch light;
  LightPass(part, pick(light_passes), meter);
  const double light_seconds = light.WallSeconds();

  const Stopwatch dark;
  const size_t light_member = pick(dark_passes);
  DarkPass(part, light_member, meter);
  Join(part, light_member);  // On stale light counts, which take as long.
  return static_cast<double>(parts) *
         (light_seconds * static_cast<double>(light_passes) +
          dark.WallSeconds() * static_cast<double>(dark_passes));
}

std::optional<Count> TileCounter::CountLanes(const Tile& tile, Meter& meter) {
  for (size_t i = 0; i < tile.dark_even_rows.members.size(); ++i) {
    if (!LightPass(tile, i, meter)) return std::nullopt;
  }
  Count total = 0;
  for (size_t i = 0; i < tile.light_odd_rows.members.size(); ++i) {
    if (!DarkPass(tile, i, meter)) return std::nullopt;
    total += Join(tile, i);
  }
  return total;
}

bool TileCounter::LightPass(const Tile& tile, size_t dark_member,
                            Meter& meter) {
  const Stratum& stratum = tile.stratum;
  const LineSet re = Re(tile, dark_member);
  const std::vector<LineSet>& odd_rows = tile.light_odd_rows.members;
  const LineSet lowest_co = stratum.OddColumns(re).front();
  const auto weighs = [&](LineSet ce) {
    return stratum.ColumnWeight(re, ce, lowest_co) > 0;
  };
  const std::span<const LineSet> columns(
      tile.even_columns.begin(),
      std::ranges::partition_point(tile.even_columns, weighs));
  // Join never reads the counts of a pass that has no weight.
  if (columns.empty() || std::ranges::none_of(odd_rows, [&](LineSet ro) {
        return stratum.RowWeight(re, ro) > 0;
      })) {
    return true;
  }
  const Table table = LightTable(tile, dark_member);
  return halves_->Count({.colour = Colour::kLight,
                         .seed_rows = re,
                         .seed_columns = columns,
                         .shared_rows = tile.light_odd_rows.shared,
                         .row_sets = odd_rows,
                         .column_index = stratum.ColumnIndex(Colour::kLight),
                         .column_sets = table.column_sets,
                         .blocks = spec_.light_blocks},
                        table.first_cell, meter);
}

bool TileCounter::DarkPass(const Tile& tile, size_t light_member,
                           Meter& meter) {
  const std::span<const LineSet> even_rows = tile.dark_even_rows.members;
  const size_t first = FirstPartner(tile, light_member);
  if (first == even_rows.size()) return true;
  std::array<LineSet, kMaxLanes> columns;
  std::ranges::transform(tile.even_columns, columns.begin(), [&](LineSet ce) {
    return LowBits(EvenLines(spec_.n)) ^ ce;
  });
  const Table table = DarkTable(tile, light_member);
  const LineSet ro = tile.light_odd_rows.members[light_member];
  return halves_->Count(
      {.colour = Colour::kDark,
       .seed_rows = LowBits(OddLines(spec_.n)) ^ ro,
       .seed_columns = std::span(columns).first(tile.even_columns.size()),
       .shared_rows = tile.dark_even_rows.shared,
       .row_sets = even_rows.subspan(first),
       .column_index = tile.stratum.ColumnIndex(Colour::kDark),
       .column_sets = table.column_sets,
       .blocks = spec_.dark_blocks},
      table.first_cell, meter);
}

Count TileCounter::Join(const Tile& tile, size_t light_member) const {
  const Stratum& stratum = tile.stratum;
  const size_t dark_members = tile.dark_even_rows.members.size();
  const size_t first = FirstPartner(tile, light_member);
  const Table dark = DarkTable(tile, light_member);
  Count total = 0;
  for (size_t i = first; i < dark_members; ++i) {
    const LineSet re = Re(tile, i);
    const std::span<const LineSet> odd_columns = stratum.OddColumns(re);
    // Sums over the sets Co from `begin` to `end`, which weigh the same.
    const auto sum = [&](size_t begin, size_t end) {
      Count weighted = 0;
      if (begin == end) return weighted;
      std::array<uint64_t, kMaxLanes> sums;
      halves_->Multiply({LightTable(tile, i), light_member}, {dark, i - first},
                        begin, end, sums);
      for (size_t lane = 0; lane < tile.even_columns.size(); ++lane) {
        weighted += Count{sums[lane]} *
                    stratum.ColumnWeight(re, tile.even_columns[lane],
                                         odd_columns[begin]);
      }
      return weighted;
    };
    const size_t lower = stratum.LowerOddColumns(re);
    total += (sum(0, lower) + sum(lower, odd_columns.size())) *
             stratum.RowWeight(re, tile.light_odd_rows.members[light_member]);
  }
  return total;
}

LineSet TileCounter::Re(const Tile& tile, size_t dark_member) const {
  return LowBits(EvenLines(spec_.n)) ^ tile.dark_even_rows.members[dark_member];
}

size_t TileCounter::FirstPartner(const Tile& tile, size_t light_member) const {
  const LineSet ro = tile.light_odd_rows.members[light_member];
  size_t i = 0;
  for (; i < tile.dark_even_rows.members.size(); ++i) {
    const LineSet re = Re(tile, i);
    if (tile.stratum.RowWeight(re, ro) > 0 &&
        tile.stratum.ColumnWeight(re, tile.even_columns.front(),
                                  tile.stratum.OddColumns(re).front()) > 0) {
      break;
    }
  }
  return i;
}

Table TileCounter::LightTable(const Tile& tile, size_t dark_member) const {
  const size_t row_sets = tile.light_odd_rows.members.size();
  return {dark_member * LargestLightTable(tile).Cells(), row_sets,
          tile.stratum.OddColumns(Re(tile, dark_member)).size()};
}

Table TileCounter::DarkTable(const Tile& tile, size_t light_member) const {
  const size_t dark_members = tile.dark_even_rows.members.size();
  const Table light = LargestLightTable(tile);
  return {dark_members * light.Cells(),
          dark_members - FirstPartner(tile, light_member), light.column_sets};
}

Table TileCounter::LargestLightTable(const Tile& tile) const {
  const LineSet highest_re = Re(tile, tile.dark_even_rows.members.size() - 1);
  return {0, tile.light_odd_rows.members.size(),
          tile.stratum.OddColumns(highest_re).size()};
}

}  // namespace bitsolve::queens

// Pieces of counts that are too long to finish, against plain half boards.
#include <gtest/gtest.h>

#include <random>

#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/bitboard/simd/cpu.h"
#include "bitsolve/core/bits.h"
#include "bitsolve/core/queens/half_boards.h"

namespace bitsolve::queens {
namespace {

class LargeBoard : public testing::TestWithParam<int> {
 protected:
  // A random unit among those with large families and most sets of columns.
  SplitUnit BusyUnit() {
    while (true) {
      SplitUnit unit = units_.Unit(random_() % units_.size());
      if (std::abs(4 * unit.stratum.size() - n_ - n_ % 2 * 2) <= 4 &&
          unit.dark_even_rows.members.size() > 16 &&
          unit.even_columns.size() == kMaxLanes &&
          !unit.light_odd_rows.empty()) {
        return unit;
      }
    }
  }

  HalfCounterSpec SpecFor(Isa isa) const {
    HalfCounterSpec spec = units_.spec();
    spec.isa = isa;
    return spec;
  }

  // Counts all of `boards` at once, as a real run does, and checks every count
  // of its last row set and lane: the ones nearest to the ends of the tables.
  void ExpectPlainCounts(HalfBoards boards,
                         const std::vector<LineSet>& even_columns) {
    const bool light = boards.colour == Colour::kLight;
    const LineSet odd_column_rows = boards.row_sets.back();
    bitsolve::Run plain_run;
    Meter plain(plain_run);
    const std::vector<uint64_t> expected = CountHalfBoards(
        n_, light,
        {light ? boards.seed_rows : odd_column_rows,
         light ? odd_column_rows : boards.seed_rows, even_columns.back()},
        plain);
    const Row row = {{0, boards.row_sets.size(), boards.column_sets},
                     boards.row_sets.size() - 1};
    for (const Isa isa : SupportedIsas()) {
      const auto counter = NewHalfCounter(SpecFor(isa));
      boards.seed_columns = std::span(even_columns).last(counter->lanes());
      bitsolve::Run run;
      Meter meter(run);
      ASSERT_TRUE(counter->Count(boards, 0, meter));
      uint64_t checked = 0;
      for (const LineSet set :
           SetsOfSize(std::popcount(odd_column_rows), OddLines(n_))) {
        const size_t index = boards.column_index[set];
        if (index >= boards.column_sets) continue;
        std::array<uint64_t, kMaxLanes> squares{};
        counter->Multiply(row, row, index, index + 1, squares);
        ASSERT_EQ(squares.at(counter->lanes() - 1),
                  expected[set] * expected[set])
            << Name(isa) << ", odd columns " << set;
        checked += expected[set];
      }
      EXPECT_GT(checked, 0U);
    }
  }

  Count PlainCount(const Tile& tile) const {
    const LineSet evens = LowBits(EvenLines(n_));
    bitsolve::Run run;
    Meter meter(run);
    Count total = 0;
    for (const LineSet dark_rows : tile.dark_even_rows.members) {
      for (const LineSet ro : tile.light_odd_rows.members) {
        for (const LineSet ce : tile.even_columns) {
          total += CountByHalfBoards(n_, {evens ^ dark_rows, ro, ce},
                                     tile.stratum.ranks(), meter);
        }
      }
    }
    return total;
  }

  // A corner of a real tile that has weight, small enough for the plain count.
  void ExpectPlainTile(const std::vector<HalfCounterSpec>& specs) {
    const SplitUnit unit = BusyUnit();
    const auto& members = unit.dark_even_rows.members;
    const Family dark = {unit.dark_even_rows.shared,
                         {members.end() - 2, members.end()}};
    const Family light = {unit.light_odd_rows[0].shared,
                          {unit.light_odd_rows[0].members.back()}};
    const Tile tile = {unit.stratum, dark, light, unit.even_columns.first(1)};
    const Count expected = PlainCount(tile);
    ASSERT_GT(expected, 0);
    for (const HalfCounterSpec& spec : specs) {
      bitsolve::Run run;
      Meter meter(run);
      TileCounter(spec).Add(tile, meter, 1);
      EXPECT_EQ(meter.solutions(), expected) << Name(spec.isa);
    }
  }

  int n() const { return n_; }

 private:
  int n_ = GetParam();
  SplitUnits units_{n_, Isa::kPortable};
  std::mt19937_64 random_{static_cast<uint64_t>(n_)};
};

INSTANTIATE_TEST_SUITE_P(Sizes, LargeBoard,
                         testing::Values(24, 25, 26, 27, 28, 29, 30, 31, 32),
                         testing::PrintToStringParamName());

TEST_P(LargeBoard, LightHalfBoards) {
  const SplitUnit unit = BusyUnit();
  const LineSet re =
      LowBits(EvenLines(n())) ^ unit.dark_even_rows.members.back();
  ExpectPlainCounts({.colour = Colour::kLight,
                     .seed_rows = re,
                     .seed_columns = {},
                     .shared_rows = unit.light_odd_rows[0].shared,
                     .row_sets = unit.light_odd_rows[0].members,
                     .column_index = unit.stratum.ColumnIndex(Colour::kLight),
                     .column_sets = unit.stratum.OddColumns(re).size()},
                    {unit.even_columns.begin(), unit.even_columns.end()});
}

TEST_P(LargeBoard, DarkHalfBoards) {
  const SplitUnit unit = BusyUnit();
  const LineSet evens = LowBits(EvenLines(n()));
  std::vector<LineSet> columns;
  for (const LineSet ce : unit.even_columns) columns.push_back(evens ^ ce);
  const LineSet re = evens ^ unit.dark_even_rows.members.back();
  ExpectPlainCounts(
      {.colour = Colour::kDark,
       .seed_rows = LowBits(OddLines(n())) ^ unit.light_odd_rows[0].members[0],
       .seed_columns = {},
       .shared_rows = unit.dark_even_rows.shared,
       .row_sets = unit.dark_even_rows.members,
       .column_index = unit.stratum.ColumnIndex(Colour::kDark),
       .column_sets = unit.stratum.OddColumns(re).size()},
      columns);
}

TEST_P(LargeBoard, WeightedProducts) {
  std::vector<HalfCounterSpec> specs;
  for (const Isa isa : SupportedIsas()) specs.push_back(SpecFor(isa));
  ExpectPlainTile(specs);
}

// Small levels take the seeds in many parts, and each part loosens the bound on
// the counts, until 16 bits can't be trusted.
TEST(NarrowCounters, GiveWayToWideOnes) {
  const SplitUnits units(24, SupportedIsas().front());
  const SplitUnit unit = units.Unit(units.size() - 1);
  const Family dark = {unit.dark_even_rows.shared,
                       {unit.dark_even_rows.members.back()}};
  const Family light = {unit.light_odd_rows[0].shared,
                        {unit.light_odd_rows[0].members[0]}};
  const Tile tile = {unit.stratum, dark, light, unit.even_columns};
  HalfCounterSpec cramped = units.spec();
  cramped.level_capacity = 1024;
  TileCounter narrow(units.spec());
  TileCounter widened(cramped);
  bitsolve::Run run;
  Meter expected(run);
  Meter actual(run);
  narrow.Add(tile, expected, 1);
  widened.Add(tile, actual, 1);
  EXPECT_EQ(narrow.lists(), Lists::kShort);
  EXPECT_EQ(widened.lists(), Lists::kLong);
  EXPECT_GT(expected.solutions(), 0);
  EXPECT_EQ(actual.solutions(), expected.solutions());
}

}  // namespace
}  // namespace bitsolve::queens

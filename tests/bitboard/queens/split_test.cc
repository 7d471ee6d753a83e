// The split's units and tiles on small boards, against whole solutions.
#include "bitsolve/bitboard/queens/split.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bitsolve/core/bits.h"
#include "bitsolve/core/digest.h"
#include "bitsolve/core/queens/published.h"
#include "bitsolve/tests/support/isas.h"
#include "bitsolve/tests/support/plain_queens.h"

namespace bitsolve::queens {
namespace {

using Split = EachIsa;
BITSOLVE_TEST_EACH_ISA(Split);

Count TileCount(TileCounter& counter, const Tile& tile) {
  Run run;
  Meter meter(run);
  counter.Add(tile, meter, 1);
  return meter.solutions();
}

Count WeightInTile(int n, const Lines& lines, const Tile& tile) {
  const auto has = [](const auto& sets, LineSet set) {
    return std::ranges::count(sets, set) > 0;
  };
  if (!has(tile.dark_even_rows.members,
           LowBits(EvenLines(n)) ^ lines.even_rows) ||
      !has(tile.light_odd_rows.members, lines.odd_rows) ||
      !has(tile.even_columns, lines.even_columns)) {
    return 0;
  }
  return WeightOf(n, lines, tile.stratum.ranks());
}

Count Total(const SplitUnits& units, const HalfCounterSpec& spec) {
  TileCounter counter(spec);
  Count total = 0;
  for (uint64_t number = 0; number < units.size(); ++number) {
    const SplitUnit unit = units.Unit(number);
    for (size_t i = 0; i < unit.light_odd_rows.size(); ++i)
      total += TileCount(counter, unit.TileAt(i));
  }
  return total;
}

TEST_P(Split, RunsTheInstructionSetAskedFor) {
  for (const int n : {8, 28}) {
    EXPECT_EQ(NewHalfCounter(SplitUnits(n, GetParam()).spec())->isa(),
              GetParam());
  }
}

TEST_P(Split, EachTileSumsTheWeightsOfItsSolutions) {
  for (int n = 0; n <= 12; ++n) {
    std::vector<Lines> solutions;
    plain::ForEachSolution(n, [&](const auto& solution) {
      solutions.push_back(plain::LightLinesOf(solution));
    });
    // Small units, so that there are many.
    const SplitUnits units(n, GetParam(), {.batch = 3, .parts = 2});
    HalfCounterSpec long_lists = units.spec();
    long_lists.lists = Lists::kLong;
    std::array counters = {TileCounter(units.spec()), TileCounter(long_lists)};
    for (uint64_t number = 0; number < units.size(); ++number) {
      const SplitUnit unit = units.Unit(number);
      for (size_t i = 0; i < unit.light_odd_rows.size(); ++i) {
        Count expected = 0;
        for (const auto& lines : solutions)
          expected += WeightInTile(n, lines, unit.TileAt(i));
        for (TileCounter& counter : counters) {
          ASSERT_EQ(TileCount(counter, unit.TileAt(i)), expected)
              << "N=" << n << " unit " << number;
        }
      }
    }
  }
}

TEST_P(Split, LongListsGiveThePublishedTotals) {
  for (int n = 12; n <= 16; ++n) {
    const SplitUnits units(n, GetParam());
    HalfCounterSpec spec = units.spec();
    spec.lists = Lists::kLong;
    EXPECT_EQ(Total(units, spec), kPublishedTotals.at(static_cast<size_t>(n)));
  }
}

TEST_P(Split, SmallLevelsTakeTheSeedsInParts) {
  const SplitUnits units(15, GetParam());
  for (const Lists lists : {Lists::kShort, Lists::kLong}) {
    HalfCounterSpec spec = units.spec();
    spec.lists = lists;
    spec.level_capacity = 128;
    EXPECT_EQ(Total(units, spec), kPublishedTotals[15]);
  }
}

TEST_P(Split, ALevelTooSmallForOneSeedFailsLoudly) {
  const SplitUnits units(15, GetParam());
  HalfCounterSpec spec = units.spec();
  spec.level_capacity = 8;
  EXPECT_THROW(Total(units, spec), std::overflow_error);
}

// Ledgers store these units' subtotals. If this fails, the scheme has changed.
TEST(SplitUnits, AreThoseOfTheScheme) {
  std::string sizes;
  std::string definitions;
  for (int n = 0; n <= kMaxCountSize; ++n) {
    const SplitUnits units(n, Isa::kPortable);
    absl::StrAppend(&sizes, units.size(), " ");
    for (uint64_t number = 0; number < units.size();
         number += 1 + units.size() / 13) {
      const SplitUnit unit = units.Unit(number);
      absl::StrAppend(&definitions,
                      absl::StrJoin(unit.dark_even_rows.members, ","), ";",
                      absl::StrJoin(unit.even_columns, ","), ";",
                      absl::StrJoin(unit.stratum.ranks(), ","));
      for (const Family& family : unit.light_odd_rows)
        absl::StrAppend(&definitions, ";", absl::StrJoin(family.members, ","));
    }
    if (n <= 24)
      absl::StrAppend(&definitions, absl::StrJoin(units.Shard(2, 7), ","));
  }
  EXPECT_EQ(
      sizes,
      "1 1 0 1 1 3 1 3 3 6 3 6 4 12 11 16 24 41 56 736 1144 2040 3584 5560 "
      "10784 16872 36384 112544 239888 391120 831296 1400112 2920784 ");
  EXPECT_EQ(Sha256(definitions),
            "600cca81a906d7297ab39f847eb54ec99e61468d3df6fe312859d022644b2e07");
}

TEST(SplitUnits, ShardsHoldEachUnitOnce) {
  const SplitUnits units(20, Isa::kPortable);
  for (const uint64_t count : {1U, 2U, 11U, 64U, 1500U}) {
    std::vector<int> shards_with(units.size());
    for (uint64_t number = 0; number < count; ++number) {
      for (const uint64_t unit : units.Shard(number, count))
        ++shards_with.at(unit);
    }
    EXPECT_EQ(shards_with, std::vector<int>(units.size(), 1));
  }
}

TEST(SplitUnits, SharesAddUpToOne) {
  for (const int n : {1, 8, 19, 20, 27}) {
    const SplitUnits units(n, Isa::kPortable);
    double total = 0;
    for (uint64_t unit = 0; unit < units.size(); ++unit)
      total += units.Share(unit);
    EXPECT_NEAR(total, 1, 1e-9) << "N=" << n;
  }
}

}  // namespace
}  // namespace bitsolve::queens

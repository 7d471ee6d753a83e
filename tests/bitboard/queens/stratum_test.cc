#include "bitsolve/bitboard/queens/stratum.h"

#include <gmock/gmock.h>

#include <bit>

#include "bitsolve/core/bits.h"

namespace bitsolve::queens {
namespace {

TEST(Families, HoldEachSetOnceAndShareAllButTwoRows) {
  for (int width = 0; width <= 16; ++width) {
    for (int size = 0; size <= width; ++size) {
      const std::vector<LineSet> sets = SetsOfSize(size, width);
      std::vector<LineSet> found;
      for (const Family& family : GroupIntoFamilies(sets, width)) {
        ASSERT_LE(family.members.size(), kMaxFamily);
        ASSERT_EQ(std::popcount(family.shared), size < 2 ? size : size - 2);
        for (const LineSet member : family.members) {
          ASSERT_EQ(member & family.shared, family.shared);
          found.push_back(member);
        }
      }
      std::ranges::sort(found);
      ASSERT_EQ(found, sets) << size << " of " << width;
    }
  }
}

// Checks the plans of boards that are too large to count.
TEST(Stratum, WeightsAddUpToAllChoicesOfLines) {
  for (int n = 0; n <= kMaxCountSize; ++n) {
    for (const int size : Stratum::Sizes(n)) {
      const Stratum stratum(n, size);
      uint64_t total = 0;
      for (const Family& family : stratum.dark_families()) {
        for (const LineSet dark_rows : family.members) {
          const LineSet re = LowBits(EvenLines(n)) ^ dark_rows;
          const auto odd_columns = stratum.OddColumns(re);
          const size_t lower = stratum.LowerOddColumns(re);
          uint64_t rows = 0;
          for (const LineSet ro : stratum.OddRows(re))
            rows += stratum.RowWeight(re, ro);
          for (const LineSet ce : stratum.EvenColumns(re)) {
            total +=
                rows *
                (lower * stratum.ColumnWeight(re, ce, odd_columns.front()) +
                 (odd_columns.size() - lower) *
                     stratum.ColumnWeight(re, ce, odd_columns.back()));
          }
        }
      }
      const uint64_t pairs = SetsOfSize(size, EvenLines(n)).size() *
                             SetsOfSize(size - n % 2, OddLines(n)).size();
      // On an even board it also stands for the stratum with the colours
      // swapped.
      const uint64_t strata = n % 2 == 0 && 4 * size != n ? 2 : 1;
      ASSERT_EQ(total, strata * pairs * pairs) << "N=" << n << " size " << size;
    }
  }
}

TEST(Stratum, LeavesOutSizesThatCannotFit) {
  // 16 of 20 queens on one colour would need more room than its diagonals have.
  EXPECT_THAT(Stratum::Sizes(20), testing::ElementsAre(3, 4, 5));
}

}  // namespace
}  // namespace bitsolve::queens

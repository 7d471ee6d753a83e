#include "bitsolve/core/bits.h"

#include <gmock/gmock.h>

#include "bitsolve/core/count.h"
#include "bitsolve/core/sample_mean.h"

namespace bitsolve {
namespace {

TEST(Bits, LowBitsReachesTheWholeWord) {
  EXPECT_EQ(LowBits(0), 0U);
  EXPECT_EQ(LowBits(32), 0xffffffffU);
}

TEST(Bits, ReverseBitsStaysWithinTheWidth) {
  EXPECT_EQ(ReverseBits(0b00011, 5), 0b11000U);
}

TEST(Bits, MembersRise) {
  std::vector<int> members;
  for (const int i : Members(uint64_t{0x8000000000000005}))
    members.push_back(i);
  EXPECT_THAT(members, testing::ElementsAre(0, 2, 63));
}

TEST(Bits, SetsOfSizeMatchAFilter) {
  for (int width = 0; width <= 10; ++width) {
    for (int size = 0; size <= width + 1; ++size) {
      std::vector<uint32_t> expected;
      for (uint32_t set = 0; set < 1U << width; ++set) {
        if (std::popcount(set) == size) expected.push_back(set);
      }
      EXPECT_EQ(SetsOfSize(size, width), expected) << size << " of " << width;
    }
  }
}

TEST(Count, PrintsPast64Bits) {
  EXPECT_EQ(ToString(0), "0");
  EXPECT_EQ(ToString(absl::Uint128Max()),
            "340282366920938463463374607431768211455");
}

TEST(SampleMean, MatchesTheTextbookFormulas) {
  SampleMean samples;
  for (const double sample : {2, 4, 4, 4, 5, 5, 7, 9}) samples.Add(sample);
  EXPECT_DOUBLE_EQ(samples.mean(), 5);
  EXPECT_DOUBLE_EQ(samples.StandardError(), std::sqrt(32.0 / 7 / 8));
}

}  // namespace
}  // namespace bitsolve

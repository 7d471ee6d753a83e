// The values that the command line reads, and the reports that it writes.
#include <gtest/gtest.h>

#include "bitsolve/cli/report.h"
#include "bitsolve/cli/values.h"
#include "bitsolve/core/duration.h"

namespace bitsolve::cli {
namespace {

TEST(Values, NumbersAreDecimal) {
  EXPECT_EQ(*ParseNumber("N", "010", 0, 32), 10U);
  EXPECT_EQ(*ParseNumber("N", " 8\r", 0, 32), 8U);
  for (const char* bad :
       {"", "-1", "33", "0x10", "1e1", "8.0", "8 8", "18446744073709551624"}) {
    EXPECT_FALSE(ParseNumber("N", bad, 0, 32).ok()) << bad;
  }
}

TEST(Values, SecondsAreAboveZero) {
  EXPECT_EQ(*ParseSeconds("T", "0.5"), Seconds(0.5));
  for (const char* bad : {"", "0", "-1", "nan", "inf", "1e999", "5s", "0,5"}) {
    EXPECT_FALSE(ParseSeconds("T", bad).ok()) << bad;
  }
}

TEST(Values, BytesTakeSuffixes) {
  EXPECT_EQ(*ParseBytes("M", "4096"), 4096U);
  EXPECT_EQ(*ParseBytes("M", "512M"), 512U << 20);
  EXPECT_EQ(*ParseBytes("M", "2kb"), 2048U);
  EXPECT_EQ(*ParseBytes("M", "1.5 GiB"), 3U << 29);
  for (const char* bad : {"", "0", "G", "-1M", "4X", "1e30T"}) {
    EXPECT_FALSE(ParseBytes("M", bad).ok()) << bad;
  }
}

TEST(Report, DurationsShowTwoUnits) {
  EXPECT_EQ(DurationText(0.4), "0 s");
  EXPECT_EQ(DurationText(59.7), "1 min 0 s");
  EXPECT_EQ(DurationText(12000), "3 h 20 min");
  EXPECT_EQ(DurationText(400 * 86400.0), "1 y 35 d");
}

TEST(Report, ProgressGivesTheTimeLeft) {
  EXPECT_EQ(ProgressText(0.25, 60'000'000, 30),
            "25.0% done, 2.0 M nodes/s, 1 min 30 s left");
  EXPECT_EQ(ProgressText(0, 0, 1),
            "0.0% done, 0.0 M nodes/s, time left not known yet");
}

}  // namespace
}  // namespace bitsolve::cli

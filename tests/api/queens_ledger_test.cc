#include "bitsolve/api/queens_ledger.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/core/queens/published.h"
#include "bitsolve/parallel/ledger/file.h"
#include "bitsolve/parallel/ledger/format.h"

namespace bitsolve::queens {
namespace {

using absl::StatusCode;
using testing::HasSubstr;

constexpr int kSize = 12;
constexpr uint64_t kTotal = kPublishedTotals[kSize];

class Ledger : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "ledger-XXXXXX";
    folder_ = mkdtemp(pattern.data());
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  std::string Path(const std::string& name = "a") const {
    return folder_ / name;
  }
  std::string Read(const std::string& name = "a") const {
    return *ledger::ReadFile(Path(name));
  }
  void Write(const std::string& text, const std::string& name = "a") const {
    std::ofstream(Path(name), std::ios::binary) << text;
  }

  absl::StatusOr<CountResult> Resume(Campaign campaign = {}, int n = kSize,
                                     const Options& options = {.threads = 1}) {
    notes_.clear();
    campaign.ledger = Path(campaign.ledger.empty() ? "a" : campaign.ledger);
    campaign.note = [this](absl::string_view note) {
      absl::StrAppend(&notes_, note, "\n");
    };
    return CountWithLedger(n, campaign, options);
  }

  // Resumes from `text`, and returns how many units that took.
  uint64_t UnitsToFinish(const std::string& text) {
    Write(text);
    const auto result = Resume();
    EXPECT_EQ(result.value_or(CountResult()).count, kTotal)
        << result.status() << text;
    EXPECT_EQ(Merge(std::vector{Path()}).value_or(Merged()).total, kTotal)
        << text;
    return result.ok() && result->stats.part.has_value()
               ? result->stats.part->units
               : units_;
  }

  void ExpectRefusal(const std::string& text, const std::string& cause) {
    Write(text);
    EXPECT_THAT(std::string(Resume().status().message()), HasSubstr(cause));
    EXPECT_EQ(Read(), text);
  }

  std::string Finished() {
    EXPECT_EQ(Resume({.ledger = "whole"})->count, kTotal);
    return Read("whole");
  }

  static std::string Forged(uint64_t unit) {
    return ledger::UnitLine(kSize, SplitUnits::kScheme, {unit, 1}, true);
  }

  const std::string& notes() const { return notes_; }
  uint64_t units() const { return units_; }

 private:
  std::filesystem::path folder_;
  std::string notes_;
  uint64_t units_ = SplitUnits(kSize, Isa::kPortable).size();
};

TEST_F(Ledger, CutAtAnyByteItRepeatsOnlyUnfinishedWork) {
  const std::string text = Finished();
  for (size_t size = 0; size <= text.size(); ++size) {
    // A line that only lacks its end is whole. The first two are no units.
    const auto lines = static_cast<uint64_t>(
        std::ranges::count(text.substr(0, size + 1), '\n'));
    ASSERT_EQ(UnitsToFinish(text.substr(0, size)),
              units() + 2 - std::max<uint64_t>(lines, 2))
        << size;
  }
}

TEST_F(Ledger, WithAnyByteFlippedItReportsTheLineAndCountsItAgain) {
  const std::string text = Finished();
  for (size_t place = 0; place < text.size(); ++place) {
    std::string damaged = text;
    damaged[place] = static_cast<char>(damaged[place] ^ 1 << place % 8);
    if (place + 1 == text.size()) continue;  // That is a cut.
    // A lost line end spoils two lines.
    ASSERT_LE(UnitsToFinish(damaged), text[place] == '\n' ? 2U : 1U) << place;
    ASSERT_THAT(notes(), HasSubstr("damaged")) << place;
  }
}

TEST_F(Ledger, SurvivesOtherLineEndsAndBeingJoined) {
  const std::string text = Finished();
  EXPECT_EQ(UnitsToFinish("\xef\xbb\xbf" +
                          absl::StrReplaceAll(text, {{"\n", "\r\n"}})),
            0U);
  EXPECT_EQ(UnitsToFinish(text + "\n" + text), 0U);
}

TEST_F(Ledger, RefusesAndLeavesAloneWhatIsNotItsOwn) {
  ExpectRefusal("my thesis\n", "not a ledger");
  ExpectRefusal("{\"n\":12}", "not a ledger");
  ExpectRefusal(ledger::HeaderLine(13, SplitUnits::kScheme, 19),
                "it is for N=13, not N=12");
  ExpectRefusal(ledger::HeaderLine(kSize, "tiles-9", 7), "scheme tiles-9");
  ExpectRefusal(R"({"format":"bitsolve queens ledger","version":2,"other":[]})"
                "\n",
                "version 2");
  ExpectRefusal(
      Finished() + ledger::UnitLine(13, SplitUnits::kScheme, {}, false),
      "mixes N=12 and N=13");
  Write("");
  const auto holder = ledger::File::Open(Path());
  ExpectRefusal("", "another process is writing it");
  EXPECT_EQ(Resume({}, kSize, {.engine = "bitmask"}).status().code(),
            StatusCode::kInvalidArgument);
  EXPECT_EQ(Resume({}, kSize, {.limit = 5}).status().code(),
            StatusCode::kInvalidArgument);
}

TEST_F(Ledger, AVersion1LedgerResumes) {
  Write(*ledger::ReadFile(BITSOLVE_FIXTURES "/queens-19-half.v1.jsonl"));
  const auto result = Resume({}, 19, {});
  EXPECT_EQ(result->count, kPublishedTotals[19]);
  EXPECT_EQ(result->stats.part->units * 2, result->stats.part->of);
}

TEST_F(Ledger, ShardsOfAnyCountMergeInAnyOrder) {
  Count total = 0;
  for (const uint64_t number : {1U, 2U, 3U})
    total += Resume({.ledger = absl::StrCat(number), .shard = Shard{number, 3}})
                 ->count;
  EXPECT_EQ(total, kTotal);
  ASSERT_TRUE(Resume({.ledger = "half", .shard = Shard{1, 2}}).ok());
  Write("", "empty");
  const auto merged = Merge(std::vector{Path("3"), Path("half"), Path("empty"),
                                        Path("1"), Path("2"), Path("1")});
  EXPECT_EQ(merged->total, kTotal);
  Finished();
  EXPECT_EQ(merged->digest, Merge(std::vector{Path("whole")})->digest);
  EXPECT_EQ(Merge(std::vector{Path("1"), Path("2")}).status().code(),
            StatusCode::kUnavailable);
  ASSERT_TRUE(Resume({.ledger = "other"}, 11).ok());
  EXPECT_EQ(Merge(std::vector{Path("whole"), Path("other")}).status().code(),
            StatusCode::kInvalidArgument);
}

TEST_F(Ledger, AWrongRecordGivesNoTotalUntilItIsCountedAgain) {
  Write(Finished() + Forged(3));
  const std::vector both = {Path(), Path("whole")};
  EXPECT_THAT(std::string(Merge(both).status().message()),
              HasSubstr("--units 3"));
  EXPECT_THAT(std::string(Merge(std::vector{Path()}).status().message()),
              HasSubstr("published total"));
  EXPECT_EQ(Resume().status().code(), StatusCode::kFailedPrecondition);
  const auto audit = AuditLedgers(both, std::nullopt);
  ASSERT_EQ(audit->differences.size(), 1U);
  EXPECT_EQ(audit->differences[0].unit, 3U);
  EXPECT_EQ(Resume({.units = {{3, 3}}})->count,
            audit->differences[0].recounted);
  EXPECT_EQ(Merge(both)->total, kTotal);
}

TEST_F(Ledger, AnAuditAgreesWithEveryUnit) {
  for (int n = 0; n <= 16; ++n) {
    ASSERT_EQ(Resume({.ledger = absl::StrCat(n)}, n)->count,
              kPublishedTotals.at(static_cast<size_t>(n)));
    const auto audit =
        AuditLedgers(std::vector{Path(absl::StrCat(n))}, std::nullopt);
    if (SplitUnits(n, Isa::kPortable).size() == 0) continue;
    EXPECT_TRUE(audit->differences.empty());
    EXPECT_EQ(audit->audited, audit->units);
  }
  EXPECT_EQ(AuditLedgers(std::vector{Path("16")}, 3)->audited, 3U);
}

TEST_F(Ledger, APrecautionIsResumedButNeverAnswers) {
  const Campaign precaution = {.ledger_is_a_precaution = true};
  EXPECT_EQ(Resume(precaution)->count, kTotal);
  EXPECT_FALSE(std::filesystem::exists(Path()));  // The count is too short.

  const std::string finished = Finished();
  Write(finished.substr(0, finished.size() - 200));
  EXPECT_TRUE(Resume(precaution)->stats.part.has_value());
  EXPECT_THAT(notes(),
              testing::AllOf(HasSubstr("resuming"), HasSubstr("kept as")));
  EXPECT_FALSE(std::filesystem::exists(Path()));

  Write(finished);
  EXPECT_FALSE(Resume(precaution)->stats.part.has_value());

  Write("not mine\n");
  EXPECT_EQ(Resume(precaution)->count, kTotal);
  EXPECT_THAT(notes(), HasSubstr("counting on without it"));
  EXPECT_EQ(Read(), "not mine\n");
}

}  // namespace
}  // namespace bitsolve::queens

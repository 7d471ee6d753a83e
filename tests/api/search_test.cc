#include "bitsolve/api/search.h"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "bitsolve/core/bits.h"
#include "bitsolve/core/random.h"

namespace bitsolve {
namespace {

// Takes or leaves each item in turn. Its tree is uneven, and has many ties.
struct Knapsack {
  using Choice = int;

  bool Complete() const { return taken.size() == weights->size(); }
  Members<unsigned> Choices() const {
    return Members((*weights)[taken.size()] <= room ? 3U : 1U);
  }
  void Apply(int take) {
    room -= take * (*weights)[taken.size()];
    worth += take * Worth(taken.size());
    taken.push_back(static_cast<char>('0' + take));
  }
  void Undo(int take) {
    taken.pop_back();
    room += take * (*weights)[taken.size()];
    worth -= take * Worth(taken.size());
  }
  int64_t Value() const { return worth; }
  int64_t Bound() const {
    return worth + 3 * static_cast<int64_t>(weights->size() - taken.size());
  }
  static int Worth(size_t item) { return 1 + static_cast<int>(item % 3); }

  const std::vector<int>* weights;
  int room;
  int worth = 0;
  std::string taken = {};
};

void ByHand(Knapsack& sack, std::vector<Knapsack>& all) {
  if (sack.Complete()) return all.push_back(sack);
  for (const int take : sack.Choices()) {
    sack.Apply(take);
    ByHand(sack, all);
    sack.Undo(take);
  }
}

class SearchTemplate : public testing::TestWithParam<int> {
 protected:
  SearchTemplate() {
    Random random(8, 0);
    for (int& weight : weights_) weight = 1 + static_cast<int>(random.Below(9));
    ByHand(root_, all_);
  }

  static Options Threads() { return {.threads = GetParam()}; }

  std::vector<int> weights_ = std::vector<int>(19);
  Knapsack root_ = {&weights_, 45};
  std::vector<Knapsack> all_;
};

INSTANTIATE_TEST_SUITE_P(Threads, SearchTemplate, testing::Values(1, 2, 7));

TEST_P(SearchTemplate, SolvesCountsAndListsInOrder) {
  EXPECT_EQ(search::Solve(root_, Threads())->solution->taken, all_[0].taken);
  const auto counted = search::CountSolutions(root_, Threads());
  EXPECT_EQ(counted->count, all_.size());
  EXPECT_EQ(counted->stats.nodes,
            search::CountSolutions(root_, {.threads = 1})->stats.nodes);

  std::string expected;
  for (const Knapsack& sack : all_) expected += sack.taken + "\n";
  std::string listed;
  const auto result = search::List(
      root_, [&](const Knapsack& sack) { listed += sack.taken + "\n"; },
      Threads());
  EXPECT_EQ(result->count, all_.size());
  EXPECT_TRUE(listed == expected);

  std::string text;
  const Sink sink = {[&](absl::string_view lines) {
    text += std::string(lines);
    return absl::OkStatus();
  }};
  EXPECT_TRUE(search::ListText(
                  root_, [](const Knapsack& sack) { return sack.taken; }, sink,
                  Threads())
                  .ok());
  EXPECT_TRUE(text == expected);
}

TEST_P(SearchTemplate, GivesTheFirstOfTheBest) {
  const auto best = search::Maximize(root_, Threads());
  EXPECT_TRUE(best->ended.ok());
  EXPECT_EQ(best->solution->taken,
            std::ranges::max_element(all_, {}, &Knapsack::worth)->taken);
}

TEST_P(SearchTemplate, StopsAtTheLimit) {
  Options options = Threads();
  options.limit = 100'000;
  const auto counted = search::CountSolutions(root_, options);
  EXPECT_EQ(counted->count, 100'000U);
  EXPECT_TRUE(counted->at_limit);
  std::string last;
  EXPECT_TRUE(
      search::List(
          root_, [&](const Knapsack& sack) { last = sack.taken; }, options)
          ->at_limit);
  EXPECT_EQ(last, all_.at(99'999).taken);
}

TEST_P(SearchTemplate, GivesUpAtTheTimeout) {
  const std::vector<int> many(200, 1);
  const Knapsack endless = {&many, 100};
  Options options = Threads();
  options.timeout = Seconds(0.05);
  EXPECT_TRUE(absl::IsDeadlineExceeded(
      search::CountSolutions(endless, options).status()));
  EXPECT_TRUE(
      absl::IsDeadlineExceeded(search::Maximize(endless, options)->ended));
}

TEST_P(SearchTemplate, PassesOnAnException) {
  size_t seen = 0;
  const auto fail_late = [&](const Knapsack&) {
    if (++seen == 50'000) throw std::domain_error("the caller's own");
  };
  EXPECT_THROW(search::List(root_, fail_late, Threads()).IgnoreError(),
               std::domain_error);
}

TEST(SearchTrace, ShowsEachChooseAndUndo) {
  const std::vector<int> weights = {2, 1};
  std::vector<std::string> lines;
  const Options options = {
      .trace = [&](absl::string_view line) { lines.emplace_back(line); }};
  EXPECT_EQ(search::CountSolutions(Knapsack{&weights, 2}, options)->count, 3U);
  EXPECT_THAT(lines, testing::ElementsAre("choose 0", "  choose 0", "  undo 0",
                                          "  choose 1", "  undo 1", "undo 0",
                                          "choose 1", "  choose 0", "  undo 0",
                                          "undo 1"));
  // Pauses in a long search leave no mark.
  const std::vector<int> more(12, 1);
  lines.clear();
  const auto counted = search::CountSolutions(Knapsack{&more, 12}, options);
  EXPECT_EQ(lines.size(), 2 * counted->stats.nodes);
}

}  // namespace
}  // namespace bitsolve

#include "bitsolve/core/search.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "bitsolve/core/subtrees.h"

namespace bitsolve {
namespace {

// Ways to write a number as a sum of ones and twos: leaves at many depths.
struct Steps {
  using Choice = int;

  bool Complete() const { return left == 0; }
  std::vector<int> Choices() const {
    return left > 1 ? std::vector{1, 2} : std::vector{1};
  }
  void Apply(int step) {
    left -= step;
    taken += std::to_string(step);
  }
  void Undo(int step) {
    left += step;
    taken.pop_back();
  }

  int left;
  std::string taken = {};
};

std::vector<std::string> Solutions(std::vector<Steps> roots) {
  bitsolve::Run run;
  Meter meter(run);
  std::vector<std::string> found;
  for (Steps& root : roots) {
    EXPECT_TRUE(Search(root, meter, [&](const Steps& steps) {
      found.push_back(steps.taken);
      return true;
    }));
  }
  return found;
}

TEST(Search, GoesDepthFirst) {
  EXPECT_THAT(Solutions({Steps{4}}),
              testing::ElementsAre("1111", "112", "121", "211", "22"));
}

TEST(Search, GivesUpAndRestoresTheProblem) {
  bitsolve::Run run;
  run.stop.Request();
  Meter meter(run);
  Steps steps{100};
  EXPECT_FALSE(Search(steps, meter, [](const Steps&) { return true; }));
  EXPECT_TRUE(meter.gave_up());
  EXPECT_EQ(steps.left, 100);
  EXPECT_EQ(steps.taken, "");
}

TEST(Subtrees, KeepEverySolutionInOrder) {
  const std::vector<std::string> whole = Solutions({Steps{10}});
  ASSERT_EQ(whole.size(), 89U);
  for (const size_t wanted : {1U, 2U, 30U, 89U, 1000U}) {
    const std::vector<Steps> subtrees =
        SplitIntoSubtrees<Steps>({Steps{10}}, wanted);
    EXPECT_GE(subtrees.size(), std::min(wanted, whole.size()));
    EXPECT_EQ(Solutions(subtrees), whole);
  }
}

}  // namespace
}  // namespace bitsolve

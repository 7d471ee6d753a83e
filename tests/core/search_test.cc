#include "bitsolve/core/search.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "bitsolve/core/random.h"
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

std::vector<std::string> Solutions(const std::vector<Steps>& roots) {
  bitsolve::Run run;
  Meter meter(run);
  std::vector<std::string> found;
  for (const Steps& root : roots) {
    Search(root, meter, [&](const Steps& steps) {
      found.push_back(steps.taken);
      return true;
    });
  }
  return found;
}

TEST(Search, GoesDepthFirst) {
  EXPECT_THAT(Solutions({Steps{4}}),
              testing::ElementsAre("1111", "112", "121", "211", "22"));
}

TEST(Search, GivesUp) {
  bitsolve::Run run;
  run.stop.Request();
  Meter meter(run);
  Search(Steps{100}, meter, [](const Steps&) { return true; });
  EXPECT_TRUE(meter.gave_up());
}

TEST(Search, AnyDepthFitsTheStack) {
  bitsolve::Run run;
  Meter meter(run);
  size_t length = 0;
  Search(Steps{2'000'000}, meter, [&](const Steps& steps) {
    length = steps.taken.size();
    return false;
  });
  EXPECT_EQ(length, 2'000'000U);
}

// Pauses after a few nodes or at a solution, and cuts what is left anywhere.
void WalkInPieces(Walk<Steps> walk, Random& random, Meter& meter,
                  std::vector<std::string>& found) {
  while (!walk.done()) {
    walk.Continue(meter, {.nodes = 1 + random.Below(9)},
                  [&](const Steps& steps) {
                    found.push_back(steps.taken);
                    return random.Below(4) > 0;
                  });
    WalkInPieces(walk.SplitOff(random.Below(walk.steps() + 1)), random, meter,
                 found);
  }
}

TEST(Walk, PausesAndCutsLoseNothing) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    bitsolve::Run run;
    Meter meter(run);
    Random random(seed, 0);
    std::vector<std::string> found;
    WalkInPieces(Walk(Steps{12}), random, meter, found);
    EXPECT_EQ(found, Solutions({Steps{12}}));
    EXPECT_EQ(meter.nodes(), 608U);
  }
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

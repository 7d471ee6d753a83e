#include "bitsolve/api/subsets.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "bitsolve/core/numbers.h"
#include "bitsolve/core/random.h"
#include "bitsolve/tests/support/data.h"
#include "bitsolve/tests/support/lines.h"

namespace bitsolve::subsets {
namespace {

LineProblem LinesOf(const Puzzle& puzzle) {
  return {
      Engines(), Engines(),
      [&](const Sink& sink, const Options& options) {
        return ListText(puzzle, sink, options);
      },
      [&](const Options& options) { return CountSolutions(puzzle, options); }};
}

Number SumOf(const Puzzle& puzzle, const Subset& subset) {
  Number sum = 0;
  for (const size_t place : subset) sum += puzzle.items.at(place);
  return sum;
}

// The sum is that of a random subset, or near it.
Puzzle RandomPuzzle(Random& random, size_t items, uint64_t below, bool signs) {
  Puzzle puzzle = {{}, 0};
  while (puzzle.items.size() < items) {
    const Number item = random.Below(below);
    puzzle.items.push_back(signs && random.Below(2) == 0 ? -item : item);
    if (random.Below(2) == 0) *puzzle.sum += puzzle.items.back();
  }
  return puzzle;
}

TEST(Subsets, EnginesAgree) {
  for (uint64_t seed = 0; seed < 240; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 0);
    const uint64_t below =
        std::array<uint64_t, 4>{3, 20, 3000, ~uint64_t{0}}.at(seed % 4);
    Puzzle puzzle =
        RandomPuzzle(random, random.Below(15), below, seed % 3 == 0);
    if (seed % 5 == 0) *puzzle.sum += 1;
    if (seed % 17 == 0) puzzle.sum.reset();
    LineProblem problem = LinesOf(puzzle);
    if (below > 3000) {
      std::erase_if(problem.list_engines,
                    [](EngineInfo info) { return info.name == "table"; });
      problem.count_engines = problem.list_engines;
    }
    const bool any = !problem.ExpectAgreement().empty();
    for (const EngineInfo& info : problem.list_engines) {
      const auto subset =
          Solve(puzzle, {.engine = std::string(info.name)})->subset;
      ASSERT_EQ(subset.has_value(), any) << info.name;
      EXPECT_TRUE(!any || !puzzle.sum.has_value() ||
                  SumOf(puzzle, *subset) == puzzle.sum);
    }
  }
}

TEST(Subsets, HalvesAgreeWithTheTableOnLargerSets) {
  for (uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed, 1);
    const Puzzle puzzle =
        RandomPuzzle(random, 30 + seed, seed % 2 == 0 ? 100'000 : 9, seed > 3);
    EXPECT_EQ(CountSolutions(puzzle, {.engine = "halves", .threads = 3})->count,
              CountSolutions(puzzle, {.engine = "table"})->count);
    EXPECT_EQ(Solve(puzzle, {.engine = "halves", .threads = 3})->subset,
              Solve(puzzle, {.engine = "halves", .threads = 1})->subset);
  }
  // More answers than the halves gather at once.
  Random random(0, 2);
  Puzzle many = RandomPuzzle(random, 23, 3, true);
  many.items[21] = -1000;
  *many.sum = -1000;
  const std::string listed = LinesOf(many).Text({.engine = "halves"});
  EXPECT_GT(std::ranges::count(listed, '\n'), 1 << 18);
  EXPECT_TRUE(listed == LinesOf(many).Text({.engine = "table"}));
}

// Only half of each kind makes the sum, and the table is added up in pieces.
TEST(Subsets, ATableOfMillionsOfSums) {
  for (const auto& [half, count] : {std::pair{10U, "34134779536"},
                                    {25U, "15979641419960227387050813504"}}) {
    Puzzle puzzle = {std::vector<Number>(size_t{2} * half, 60'001),
                     120'000 * half};
    puzzle.items.resize(size_t{4} * half, 59'999);
    EXPECT_EQ(CountSolutions(puzzle, {.engine = "table"})->count, count);
  }
}

TEST(Subsets, ManyLargeItemsAreSolvedInLittleMemory) {
  Random random(3, 3);
  const Puzzle puzzle = RandomPuzzle(random, 300, uint64_t{1} << 32, true);
  const auto solved = Solve(puzzle, {.memory = 64 << 20});
  EXPECT_EQ(SumOf(puzzle, solved->subset.value()), puzzle.sum);
  EXPECT_TRUE(absl::IsResourceExhausted(
      Solve(puzzle, {.engine = "table", .memory = 64 << 20}).status()));
}

TEST(Subsets, KnownValues) {
  EXPECT_EQ(LinesOf({{1, 3, 5}}).Text(), "{}\n1\n3\n1 3\n5\n1 5\n3 5\n1 3 5\n");
  EXPECT_EQ(LinesOf({{}, 0}).Text(), "{}\n");
  std::vector<Subset> places;
  EXPECT_TRUE(List({{2, -2, 2}, 0}, [&](const Subset& subset) {
                places.push_back(subset);
              }).ok());
  EXPECT_EQ(places, (std::vector<Subset>{{}, {0, 1}, {1, 2}}));
  EXPECT_EQ(CountSolutions({std::vector<Number>(128, 7)})->count,
            "340282366920938463463374607431768211456");
  // 200 choose 100.
  EXPECT_EQ(CountSolutions({std::vector<Number>(200, ~uint64_t{0}),
                            Number{~uint64_t{0}} * 100})
                ->count,
            "90548514656103281165404177077484163874504589675413336841320");
  EXPECT_FALSE(Solve({{Number{1} << 64}}).ok());
}

TEST(Subsets, ReadsLists) {
  const std::vector<Number> expected = {1, -3, 10};
  for (const char* text :
       {"1,-3,10", "1e0 -3 1.0E+01", "\ufeffWeight\r\n1\r\n-3\r\n\r\n010",
        "w = [1, -3, 10]", R"("1";"-3";"10.0")"})
    EXPECT_TRUE(Read(SourceOf(text)).value() == expected) << text;
  EXPECT_TRUE(Read(SourceOf("{}"))->empty());
  for (const char* text :
       {"", "1,2.5", "1,x", "NaN\n3", "about 12\n3", "3\n(5)", "3\n1,700",
        "3;1 700", "1.23457E+18", "1 - 3", "18446744073709551616"})
    EXPECT_FALSE(Read(SourceOf(text)).ok()) << text;
}

using SubsetsData = WithData;

TEST_F(SubsetsData, PublishedCounts) {
  const std::vector<std::string> lines =
      absl::StrSplit(Contents("other/oeis.txt"), '\n');
  const std::vector<std::string> counts = absl::StrSplit(lines.at(10), ' ');
  Puzzle puzzle;
  for (size_t n = 0; n <= 44; puzzle.items.emplace_back(4 * ++n)) {
    puzzle.sum = n * (n + 1);
    EXPECT_EQ(CountSolutions(puzzle)->count, counts.at(n));
  }
}

TEST_F(SubsetsData, PublishedSums) {
  const std::vector<std::string> rows =
      absl::StrSplit(Contents("other/subset-sum.tsv"), '\n');
  for (size_t row = 1; row < 3 * (45 - 9); ++row) {
    const std::vector<std::string> fields = absl::StrSplit(rows.at(row), '\t');
    const Puzzle puzzle = {*Read(SourceOf(fields[1])), WholeNumber(fields[2])};
    std::string bits(puzzle.items.size(), '0');
    const Solved solved = Solve(puzzle).value();
    for (const size_t place : solved.subset.value()) bits[place] = '1';
    EXPECT_EQ(bits, fields[3]);
  }
}

}  // namespace
}  // namespace bitsolve::subsets

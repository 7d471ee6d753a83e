#include "bitsolve/api/color.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "bitsolve/core/random.h"
#include "bitsolve/tests/support/data.h"

namespace bitsolve::color {
namespace {

Graph RandomGraph(Random& random, size_t vertices, size_t percent) {
  Graph graph = {vertices, {}};
  for (Vertex a = 0; a < vertices; ++a) {
    for (Vertex b = 0; b < a; ++b) {
      if (random.Below(100) < percent) graph.edges.emplace_back(a, b);
    }
  }
  return graph;
}

Graph Cycle(Vertex vertices) {
  Graph graph = {vertices, {}};
  for (Vertex a = 0; a < vertices; ++a)
    graph.edges.emplace_back(a, (a + 1) % vertices);
  return graph;
}

void ExpectProper(const Graph& graph, const Solved& solved) {
  const Coloring& coloring = solved.coloring.value();
  ASSERT_EQ(coloring.size(), graph.vertices);
  for (const uint32_t color : coloring) EXPECT_LT(color, solved.colors);
  for (const auto& [a, b] : graph.edges) EXPECT_NE(coloring[a], coloring[b]);
}

TEST(Color, EnginesAgree) {
  for (uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 0);
    const Graph graph = RandomGraph(random, seed % 12, 15 + random.Below(60));
    const Solved solved = Solve(graph).value();
    ExpectProper(graph, solved);
    EXPECT_EQ(solved.colors,
              Solve(graph, std::nullopt, {.engine = "naive"})->colors);
    const auto colors = static_cast<uint32_t>(random.Below(5));
    EXPECT_EQ(Solve(graph, colors)->coloring.has_value(),
              colors >= solved.colors);
    const std::string count =
        CountSolutions(graph, colors, {.engine = "naive"})->count;
    for (const char* engine : {"dsatur", "table"})
      EXPECT_EQ(CountSolutions(graph, colors, {.engine = engine})->count,
                count);
  }
}

TEST(Color, TheTableAgreesWithTheSearch) {
  for (uint64_t seed = 0; seed < 10; ++seed) {
    Random random(seed, 1);
    const Graph graph = RandomGraph(random, 18, 28);
    const auto searched =
        CountSolutions(graph, 5, {.engine = "dsatur", .threads = 3});
    EXPECT_EQ(CountSolutions(graph, 5)->count, searched->count);
    EXPECT_EQ(CountSolutions(graph, 5, {.memory = 2000})->count,
              searched->count);
  }
}

TEST(Color, KnownValues) {
  // (k - 1)^n + (k - 1), for an even cycle.
  EXPECT_EQ(CountSolutions(Cycle(128), 3)->count,
            "340282366920938463463374607431768211458");
  EXPECT_EQ(CountSolutions(Cycle(4), 1'000'000'001)->count,
            "1000000000000000000000000001000000000");
  EXPECT_TRUE(CountSolutions(Cycle(128), 3, {.engine = "dsatur", .limit = 99})
                  ->at_limit);
  EXPECT_EQ(Solve(Cycle(5001))->colors, 3U);
}

TEST(Color, GivesItsBestAtTheTimeout) {
  Random random(0, 2);
  const Graph graph = RandomGraph(random, 200, 50);
  const Solved solved =
      Solve(graph, std::nullopt, {.timeout = Seconds(0.3)}).value();
  EXPECT_TRUE(absl::IsDeadlineExceeded(solved.ended));
  ExpectProper(graph, solved);
}

TEST(Color, ReadsDimacs) {
  std::string notes;
  const auto graph = Read(
      SourceOf("c a/b\r\nP EDGE 3 4\r\ne 1 2\nc more\n\ne 2 1\nE,3,3\ne\t3\t2"),
      [&](absl::string_view note) { notes += std::string(note); });
  EXPECT_EQ(CountSolutions(graph.value(), 3)->count, "12");
  EXPECT_THAT(notes, testing::HasSubstr("line 7: vertex 3 has a self-loop"));
  for (const char* text :
       {"", "e 1 2", "p edge 2 1/e 1 3", "p edge 2 1/e 0 1", "p edge 3 3/e 1 2",
        "p edge 2 1/e 1", "p edge 99999999999 0", "p edge 2 1/1 2"})
    EXPECT_FALSE(Parse(text).ok()) << text;
}

using ColorData = WithData;

TEST_F(ColorData, PublishedChromaticNumbers) {
  const std::vector<std::string> rows = absl::StrSplit(
      Contents("other/dimacs/chromatic.tsv"), '\n', absl::SkipEmpty());
  ASSERT_EQ(rows.size(), 18U);
  for (size_t row = 1; row < rows.size(); ++row) {
    const std::vector<std::string> fields = absl::StrSplit(rows[row], '\t');
    const Graph graph = Parse(Contents("other/dimacs/" + fields[0])).value();
    if (fields[0] == "myciel6.col" || fields[0] == "queen9_9.col" ||
        fields[0] == "DSJC125.5.col")
      continue;
    const Solved solved = Solve(graph).value();
    EXPECT_EQ(std::to_string(solved.colors), fields[3]) << fields[0];
    ExpectProper(graph, solved);
  }
}

}  // namespace
}  // namespace bitsolve::color

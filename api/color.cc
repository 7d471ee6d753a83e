#include "bitsolve/api/color.h"

#include <algorithm>
#include <array>

#include "bitsolve/api/internal/line_calls.h"
#include "bitsolve/bitboard/color/chromatic.h"
#include "bitsolve/core/color/textbook.h"
#include "bitsolve/parallel/color/counter.h"

namespace bitsolve::color {
namespace {

using internal::EngineCall;
using internal::kNaiveEngine;

constexpr auto kDsatur = internal::OnTheTemplate(
    {"dsatur", "the vertex with the fewest colours left first, on bitsets"});
constexpr auto kTable = internal::Serial(
    {"table", "by vertices over a frontier, or dsatur where that is sooner"});
constexpr std::array kSolveEngines = {kNaiveEngine, kDsatur};
constexpr std::array kCountEngines = {kNaiveEngine, kDsatur, kTable};

absl::StatusOr<Neighbours> Check(const Graph& graph, const EngineCall& call) {
  absl::Status status =
      internal::CheckLimit(graph.vertices, kMaxVertices, "vertices");
  status.Update(call.CheckDepth(graph.vertices, "vertices"));
  if (std::ranges::any_of(graph.edges, [&](auto edge) {
        return std::max(edge.first, edge.second) >= graph.vertices;
      }))
    status.Update(absl::InvalidArgumentError("an edge has an unknown vertex"));
  if (!call.Uses(kNaiveEngine) &&
      !call.memory().Allows(BytesToColor(graph.vertices)))
    status.Update(internal::NeedsMemory("the graph's bitsets", call.memory()));
  if (!status.ok()) return status;
  return NeighboursOf(graph);
}

// Tries one number of colours after another, up to `most`.
std::optional<Coloring> SolveNaive(const Neighbours& graph, uint32_t least,
                                   uint32_t most, Meter& meter) {
  std::optional<Coloring> first;
  for (uint64_t colors = least;
       colors <= most && !first.has_value() && !meter.gave_up(); ++colors) {
    SearchNaive(graph, static_cast<uint32_t>(colors), meter,
                [&](const Coloring& coloring) {
                  first = coloring;
                  return false;
                });
  }
  return first;
}

absl::Status SolveBy(const Graph& given, std::optional<uint32_t> colors,
                     EngineCall& call, Solved& solved) {
  const absl::StatusOr<Neighbours> graph = Check(given, call);
  if (!graph.ok()) return graph.status();
  Meter& meter = call.meter();
  if (call.Uses(kNaiveEngine)) {
    solved.coloring = SolveNaive(*graph, colors.value_or(0),
                                 colors.value_or(kMaxVertices), meter);
  } else {
    solved.coloring = colors.has_value() ? ColorWith(*graph, *colors, meter)
                                         : ColorWithFewest(*graph, meter);
  }
  solved.ended = call.Outcome();
  if (!solved.ended.ok() && !solved.coloring.has_value())
    solved.coloring = ColorGreedily(*graph);
  if (solved.coloring.has_value()) solved.colors = Renumber(*solved.coloring);
  return absl::OkStatus();
}

}  // namespace

std::vector<EngineInfo> SolveEngines() {
  return internal::InfoOf(kSolveEngines);
}

std::vector<EngineInfo> CountEngines() {
  return internal::InfoOf(kCountEngines);
}

absl::StatusOr<Graph> Read(Source source, const Note& note, const Stop* stop) {
  return internal::CatchingLimits(
      [&] { return ReadDimacs(std::move(source), note, stop); });
}

absl::StatusOr<Solved> Solve(const Graph& graph, std::optional<uint32_t> colors,
                             const Options& options) {
  Solved solved;
  return internal::WithStats(
      internal::RunEngine(options, EngineCall::kNeither, kSolveEngines, kDsatur,
                          [&](EngineCall& call) {
                            return SolveBy(graph, colors, call, solved);
                          }),
      solved);
}

absl::StatusOr<BigCountResult> CountSolutions(const Graph& graph,
                                              uint32_t colors,
                                              const Options& options) {
  absl::StatusOr<Neighbours> neighbours;
  const auto compute = [&](EngineCall& call) -> internal::Computed {
    neighbours = Check(graph, call);
    if (!neighbours.ok()) return neighbours.status();
    if (call.Uses(kNaiveEngine)) return std::nullopt;
    const Counted counted = CountColorings(
        *neighbours,
        {colors, options.limit, call.Uses(kTable) ? &call.memory() : nullptr,
         call.threads()},
        call.run());
    call.Used(counted.threads).IgnoreError();
    if (!counted.count.has_value()) return call.Outcome(true);
    return counted.count->get_str();
  };
  return internal::CountWith(
      options, kCountEngines, kTable, compute,
      [&](EngineCall& call, LineOutput& out) {
        SearchNaive(*neighbours, colors, call.meter(),
                    [&](const Coloring&) { return out.Add(""); });
        return absl::OkStatus();
      });
}

}  // namespace bitsolve::color

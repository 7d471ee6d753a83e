// The commands `bitsolve color ...`.
#include "bitsolve/api/color.h"

#include <limits>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bitsolve/cli/classics.h"
#include "bitsolve/cli/values.h"

namespace bitsolve::cli {
namespace {

constexpr Flag kColorsFlag = {
    "--colors", "K", "How many colours there are to use",
    [](absl::string_view name, absl::string_view text, Settings& settings) {
      return Store(
          ParseNumber(name, text, 0, std::numeric_limits<int32_t>::max()),
          settings.classics.colors);
    }};

absl::StatusOr<color::Graph> LoadGraph(const Settings& settings,
                                       Monitor& monitor) {
  return Load(OpenInput(settings.operands[0]), monitor,
              [&](const Input& input, const Stop* stop) {
                return color::Read(input.source,
                                   SinkFor(settings, input.name, monitor).note,
                                   stop);
              });
}

absl::StatusOr<Exit> SolveColor(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<color::Graph> graph = LoadGraph(settings, monitor);
  if (!graph.ok()) return graph.status();
  const auto solved = monitor.Watch("solving", [&](const Options& options) {
    return color::Solve(*graph, settings.classics.colors, options);
  });
  if (!solved.ok()) return solved.status();
  if (!solved->coloring.has_value()) return AnswerNone(solved->stats, settings);
  const color::Coloring& coloring = *solved->coloring;
  const bool proved = solved->ended.ok();
  return AnswerBest(
      settings.format == Format::kJson
          ? absl::StrCat(R"({"colors":)", solved->colors, R"(,"coloring":[)",
                         absl::StrJoin(coloring, ","), R"(],"proved":)",
                         proved ? "true" : "false", "}\n")
          : absl::StrCat(solved->colors, coloring.empty() ? "" : " ",
                         absl::StrJoin(coloring, " "),
                         proved ? "\n" : " unproved\n"),
      solved->ended, solved->stats, settings);
}

absl::StatusOr<Exit> CountColor(const Settings& settings, Monitor& monitor) {
  if (!settings.classics.colors.has_value())
    return absl::InvalidArgumentError("a count needs --colors K");
  const absl::StatusOr<color::Graph> graph = LoadGraph(settings, monitor);
  if (!graph.ok()) return graph.status();
  return AnswerCount(settings, monitor, [&](const Options& options) {
    return color::CountSolutions(*graph, *settings.classics.colors, options);
  });
}

}  // namespace

Command ColorCommand() {
  const Operand file = {
      "FILE", "A DIMACS .col file, or - for standard input (the default)", "-"};
  return {
      .name = "color",
      .summary = "Colourings of a graph in which neighbours differ",
      .verbs = {
          WithSearchFlags(
              {.name = "solve",
               .summary = "Give the fewest colours, and each vertex's colour",
               .operands = {file},
               .flags = {&kColorsFlag},
               .engines = color::SolveEngines(),
               .examples = {{"color solve graph.col", "its chromatic number"}},
               .run = SolveColor}),
          WithSearchFlags({.name = "count",
                           .summary = "Count the colourings with K colours",
                           .operands = {file},
                           .flags = {&kColorsFlag, &kLimitFlag},
                           .engines = color::CountEngines(),
                           .examples = {{"color count graph.col --colors 4",
                                         "its colourings"}},
                           .run = CountColor})}};
}

}  // namespace bitsolve::cli

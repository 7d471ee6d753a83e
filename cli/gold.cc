// The command `bitsolve gold solve`.
#include "bitsolve/api/gold.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "bitsolve/cli/classics.h"

namespace bitsolve::cli {
namespace {

std::string HaulText(const gold::Mine& mine, const gold::Solved& solved,
                     Format format) {
  const gold::Haul& haul = solved.best;
  const bool json = format == Format::kJson;
  const std::string path = absl::StrJoin(
      haul.path, json ? "," : "", [&](std::string* out, Place place) {
        absl::StrAppend(out, json ? "[" : " ", place.row, ",", place.column,
                        json ? "]" : "");
      });
  if (json) {
    return absl::StrCat(R"({"gold":)", haul.gold, R"(,"path":[)", path,
                        R"(],"proved":)", solved.ended.ok() ? "true" : "false",
                        "}\n");
  }
  const char* const end = solved.ended.ok() ? "\n" : " unproved\n";
  if (format == Format::kPlain) return absl::StrCat(haul.gold, path, end);
  const auto gold_at = [&](Place at) { return mine.at(at.row, at.column); };
  return Drawn(
      {mine.rows, mine.columns, [&](Place at) { return gold_at(at) > 0; },
       [&](Place at) { return absl::StrCat(gold_at(at)); }, haul.path},
      format, absl::StrCat("Gold: ", haul.gold, end));
}

absl::StatusOr<Exit> SolveGold(const Settings& settings, Monitor& monitor) {
  const auto mine = Load(OpenInput(settings.operands[0]), monitor,
                         [](const Input& input, const Stop* stop) {
                           return gold::Read(input.source, stop);
                         });
  if (!mine.ok()) return mine.status();
  const auto format = FormatForGrid(settings, mine->rows, mine->columns);
  if (!format.ok()) return format.status();
  const auto solved = monitor.Watch("solving", [&](const Options& options) {
    return gold::Solve(*mine, options);
  });
  if (!solved.ok()) return solved.status();
  return AnswerBest(HaulText(*mine, *solved, *format), solved->ended,
                    solved->stats, settings);
}

}  // namespace

Command GoldCommand() {
  return {
      .name = "gold",
      .summary = "The most gold on one path through a grid",
      .verbs = {WithSearchFlags(
          {.name = "solve",
           .summary = "Give the most gold, and its path",
           .operands =
               {{"GRID",
                 "A file, - for standard input (the default), or a grid", "-"}},
           .formats = {Format::kPlain, Format::kJson, Format::kBoard,
                       Format::kSvg},
           .engines = gold::Engines(),
           .examples = {{"gold solve 0,6,0/5,8,7/0,9,0", "24, and its path"}},
           .run = SolveGold})}};
}

}  // namespace bitsolve::cli

// The commands `bitsolve subsets ...`.
#include "bitsolve/api/subsets.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "bitsolve/cli/classics.h"
#include "bitsolve/cli/values.h"
#include "bitsolve/core/numbers.h"

namespace bitsolve::cli {
namespace {

constexpr Flag kSumFlag = {
    "--sum", "K", "Only the subsets that add up to K",
    [](absl::string_view name, absl::string_view text, Settings& settings) {
      settings.classics.sum = WholeNumber(text);
      return settings.classics.sum.has_value()
                 ? absl::OkStatus()
                 : MustBe(name, "a whole number of up to 38 digits", text);
    }};

absl::StatusOr<subsets::Puzzle> LoadItems(const Settings& settings,
                                          Monitor& monitor) {
  std::string text = absl::StrJoin(settings.operands, " ");
  absl::StripTrailingAsciiWhitespace(&text);
  if (text.empty()) return subsets::Puzzle{{}, settings.classics.sum};
  // Numbers are never a file's name.
  const bool typed = text != "-" && text.find_first_not_of("0123456789+-, ") ==
                                        std::string::npos;
  auto items = Load(typed ? TypedInput(text) : OpenInput(text), monitor,
                    [](const Input& input, const Stop* stop) {
                      return subsets::Read(input.source, stop);
                    });
  if (!items.ok()) return items.status();
  return subsets::Puzzle{*std::move(items), settings.classics.sum};
}

absl::StatusOr<Exit> SolveSubsets(const Settings& settings, Monitor& monitor) {
  const auto puzzle = LoadItems(settings, monitor);
  if (!puzzle.ok()) return puzzle.status();
  const auto solved = monitor.Watch("solving", [&](const Options& options) {
    return subsets::Solve(*puzzle, options);
  });
  if (!solved.ok()) return solved.status();
  if (!solved->subset.has_value()) return AnswerNone(solved->stats, settings);
  return Answered(
      Answer(subsets::SubsetLine(*puzzle, *solved->subset,
                                 settings.format.value_or(Format::kPlain)),
             solved->stats, settings));
}

absl::StatusOr<Exit> CountSubsets(const Settings& settings, Monitor& monitor) {
  const auto puzzle = LoadItems(settings, monitor);
  if (!puzzle.ok()) return puzzle.status();
  return AnswerCount(settings, monitor, [&](const Options& options) {
    return subsets::CountSolutions(*puzzle, options);
  });
}

absl::StatusOr<Exit> ListSubsets(const Settings& settings, Monitor& monitor) {
  const auto puzzle = LoadItems(settings, monitor);
  if (!puzzle.ok()) return puzzle.status();
  return AnswerList(settings, monitor,
                    [&](const Sink& sink, const Options& options) {
                      return subsets::ListText(*puzzle, sink, options);
                    });
}

Command WithItems(Command command) {
  // The parser would take apart a first operand of many that has brackets.
  command.operands = {
      {"ITEMS", "Numbers, a file, or - for standard input (the default)", "-"},
      {"MORE", "More numbers", " ", true}};
  command.flags.insert(command.flags.begin(), &kSumFlag);
  command.engines = subsets::Engines();
  return WithSearchFlags(std::move(command));
}

}  // namespace

Command SubsetsCommand() {
  return {.name = "subsets",
          .summary = "Subsets of some numbers, with a given sum or not",
          .verbs = {
              WithItems({.name = "solve",
                         .summary = "Give one subset, or none",
                         .examples = {{"subsets solve 1,3,5,7 --sum 8",
                                       "prints 3 5"}},
                         .run = SolveSubsets}),
              WithItems(
                  {.name = "count",
                   .summary = "Count the subsets",
                   .flags = {&kLimitFlag},
                   .examples = {{"subsets count 1,3,5,7 --sum 8", "prints 2"}},
                   .run = CountSubsets}),
              WithItems({.name = "list",
                         .summary = "List the subsets by increasing bit mask",
                         .flags = {&kLimitFlag},
                         .examples = {{"subsets list 1,3,5", "all eight"}},
                         .run = ListSubsets})}};
}

}  // namespace bitsolve::cli

// The commands `bitsolve permute ...`.
#include "bitsolve/api/permute.h"

#include "bitsolve/cli/classics.h"

namespace bitsolve::cli {
namespace {

constexpr Flag kAnyLengthFlag = {
    "--any-length", "", "Every sequence of one or more of the tiles",
    [](absl::string_view, absl::string_view, Settings& settings) {
      settings.classics.any_length = true;
      return absl::OkStatus();
    }};

absl::StatusOr<Exit> CountPermute(const Settings& settings, Monitor& monitor) {
  const auto tiles = TypedText(settings.operands[0]);
  if (!tiles.ok()) return tiles.status();
  return AnswerCount(settings, monitor, [&](const Options& options) {
    return permute::CountSolutions({*tiles, settings.classics.any_length},
                                   options);
  });
}

absl::StatusOr<Exit> ListPermute(const Settings& settings, Monitor& monitor) {
  const auto tiles = TypedText(settings.operands[0]);
  if (!tiles.ok()) return tiles.status();
  return AnswerList(
      settings, monitor, [&](const Sink& sink, const Options& options) {
        return permute::ListText({*tiles, settings.classics.any_length}, sink,
                                 options);
      });
}

}  // namespace

Command PermuteCommand() {
  const Operand operand = {
      "TILES",
      "Letters, tiles with commas between them, or - for standard input", "-"};
  return {.name = "permute",
          .summary = "Distinct orders of some tiles",
          .verbs = {
              WithSearchFlags(
                  {.name = "count",
                   .summary = "Count the orders",
                   .operands = {operand},
                   .flags = {&kAnyLengthFlag, &kLimitFlag},
                   .engines = permute::CountEngines(),
                   .examples = {{"permute count AAB --any-length", "prints 8"}},
                   .run = CountPermute}),
              WithSearchFlags(
                  {.name = "list",
                   .summary = "List the orders in lexicographic order",
                   .operands = {operand},
                   .flags = {&kAnyLengthFlag, &kLimitFlag},
                   .engines = permute::ListEngines(),
                   .examples = {{"permute list AAB", "AAB, ABA and BAA"}},
                   .run = ListPermute})}};
}

}  // namespace bitsolve::cli

// The commands `bitsolve parens ...`.
#include "bitsolve/api/parens.h"

#include "bitsolve/cli/classics.h"
#include "bitsolve/cli/values.h"

namespace bitsolve::cli {
namespace {

absl::StatusOr<Exit> CountParens(const Settings& settings, Monitor& monitor) {
  const auto pairs =
      ParseNumber("PAIRS", settings.operands[0], 0, parens::kMaxPairs);
  if (!pairs.ok()) return pairs.status();
  return AnswerCount(settings, monitor, [&](const Options& options) {
    return parens::CountSolutions(*pairs, options);
  });
}

absl::StatusOr<Exit> ListParens(const Settings& settings, Monitor& monitor) {
  const auto pairs =
      ParseNumber("PAIRS", settings.operands[0], 0, parens::kMaxPairs);
  if (!pairs.ok()) return pairs.status();
  return AnswerList(settings, monitor,
                    [&](const Sink& sink, const Options& options) {
                      return parens::ListText(*pairs, sink, options);
                    });
}

}  // namespace

Command ParensCommand() {
  const Operand operand = {"PAIRS", "How many pairs, from 0 to 1000000"};
  return {
      .name = "parens",
      .summary = "Balanced words of parentheses",
      .verbs = {
          WithSearchFlags({.name = "count",
                           .summary = "Count the words",
                           .operands = {operand},
                           .flags = {&kLimitFlag},
                           .engines = parens::CountEngines(),
                           .examples = {{"parens count 10", "prints 16796"}},
                           .run = CountParens}),
          WithSearchFlags({.name = "list",
                           .summary = "List the words in lexicographic order",
                           .operands = {operand},
                           .flags = {&kLimitFlag},
                           .engines = parens::ListEngines(),
                           .examples = {{"parens list 3", "((())) to ()()()"}},
                           .run = ListParens})}};
}

}  // namespace bitsolve::cli

// The man page, and the table of commands in the docs.
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "bitsolve/api/info.h"
#include "bitsolve/cli/manual/manual.h"

namespace bitsolve::cli {
namespace {

// The mark of no width keeps a first dot or quote from being a request.
std::string Roff(absl::string_view text) {
  return "\\&" + absl::StrReplaceAll(
                     text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}});
}

std::string Usage(const Leaf& leaf) {
  std::string usage = leaf.path;
  for (const Operand& operand : leaf.command->operands) {
    const bool optional = !operand.if_missing.empty();
    absl::StrAppend(&usage, optional ? " [" : " ", operand.name,
                    operand.many ? "..." : "", optional ? "]" : "");
  }
  return usage;
}

std::string Item(absl::string_view term, absl::string_view meaning) {
  return absl::StrCat(".TP\n.B ", Roff(term), "\n", Roff(meaning), "\n");
}

std::string Section(const Leaf& leaf) {
  const Command& command = *leaf.command;
  std::string text = absl::StrCat(".SS ", Roff("bitsolve " + Usage(leaf)), "\n",
                                  Roff(command.summary), ".\n");
  for (const Operand& operand : command.operands)
    text += Item(operand.name, operand.help);
  for (const Flag* flag : command.flags)
    text += Item(absl::StrCat(flag->name, " ", flag->value), flag->help);
  text += Item("--format F", "One of " + FormatNames(command));
  for (const EngineInfo& engine : command.engines)
    text += Item(absl::StrCat("--engine ", engine.name), engine.summary);
  for (const Example& example : command.examples)
    text +=
        Item(absl::StrCat("$ bitsolve ", example.arguments), example.meaning);
  return text;
}

}  // namespace

std::vector<Leaf> LeavesOf(const Command& program) {
  std::vector<Leaf> leaves;
  for (const Command& group : program.verbs) {
    if (group.verbs.empty())
      leaves.push_back({std::string(group.name), &group});
    for (const Command& verb : group.verbs)
      leaves.push_back({absl::StrCat(group.name, " ", verb.name), &verb});
  }
  return leaves;
}

std::string ManPage(const Command& program) {
  std::string page = absl::StrFormat(
      R"(.TH BITSOLVE 1 "" "bitsolve %s"
.SH NAME
bitsolve \- %s
.SH SYNOPSIS
.B bitsolve
.I puzzle verb
.RI [ input ]
.RI [ options ]
.SH DESCRIPTION
.B solve
gives one answer or none,
.B count
the exact number of answers, and
.B list
all of them.
The input is a file, or standard input when it is \- or left out.
A grid may also be typed as the argument, with / between rows.
Answers go to standard output, and all else to standard error.
.SH COMMANDS
)",
      GetInfo().version, program.summary);
  for (const Leaf& leaf : LeavesOf(program)) page += Section(leaf);
  absl::StrAppend(
      &page, ".SH EXIT STATUS\n", Item("0", "Answered."),
      Item("1", "A puzzle had no answer, or a check failed."),
      Item("2", "Bad usage, bad input, a limit or an I/O error."),
      Item("3", "Gave up at the timeout, or parts of a count are missing."),
      Item("130, 141, 143", "Ended by SIGINT, a closed pipe, SIGTERM."));
  absl::StrAppend(
      &page, ".SH ENVIRONMENT\n",
      Item("OMP_NUM_THREADS", "The default number of threads."),
      Item("NO_COLOR", "If set, boards are drawn without escape codes."),
      Item("XDG_STATE_HOME", "Where a long queens count keeps its ledger."),
      ".SH SEE ALSO\nThe pages in share/doc/bitsolve/docs.\n");
  return page;
}

std::string CommandTable(const Command& program) {
  std::string table =
      "| Command | Options | Formats | Engines |\n|---|---|---|---|\n";
  for (const Leaf& leaf : LeavesOf(program)) {
    absl::StrAppendFormat(
        &table, "| `%s` | %s | %s | %s |\n", Usage(leaf),
        absl::StrJoin(leaf.command->flags, " ",
                      [](std::string* out, const Flag* flag) {
                        absl::StrAppend(out, "`", flag->name, "`");
                      }),
        FormatNames(*leaf.command), EngineNames(leaf.command->engines));
  }
  return table;
}

}  // namespace bitsolve::cli

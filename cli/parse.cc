#include "bitsolve/cli/parse.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bitsolve/api/info.h"
#include "bitsolve/cli/values.h"

namespace bitsolve::cli {
namespace {

void AppendExamples(const Command& command, std::string& out) {
  for (const Example& example : command.examples) {
    absl::StrAppendFormat(&out, "  bitsolve %-36s %s\n", example.arguments,
                          example.meaning);
  }
  for (const Command& verb : command.verbs) AppendExamples(verb, out);
}

std::string Footer(const Command& command) {
  std::string footer;
  if (!command.engines.empty()) {
    footer += "Engines, from the textbook's on:\n";
    for (const EngineInfo& engine : command.engines) {
      absl::StrAppendFormat(&footer, "  %-9s %s\n", engine.name,
                            engine.summary);
    }
    footer += "\n";
  }
  footer += "Examples:\n";
  AppendExamples(command, footer);
  footer.pop_back();
  return footer;
}

absl::Status ApplyFormat(const Command& command, absl::string_view text,
                         Settings& settings) {
  for (const Format format : command.formats) {
    settings.format = format;
    if (absl::EqualsIgnoreCase(text, Name(format))) return absl::OkStatus();
  }
  return MustBe("--format", "one of " + FormatNames(command), text);
}

// CLI11 only sorts the words. Their values are read elsewhere, since it would
// take "010" for eight. Declaring every command would take longer than a small
// job, so only those that the arguments name get their options.
void Declare(const Command& command, std::span<char*> arguments,
             CLI::App& app) {
  app.footer([&command] { return Footer(command); });
  app.allow_extras();  // For a better message than its own.
  app.require_subcommand(0, 1);
  for (const Operand& operand : command.operands) {
    app.add_option(std::string(operand.name))
        ->description(std::string(operand.help))
        ->type_name("")
        ->expected(1, operand.many ? -1 : 1)
        ->allow_extra_args(operand.many);
  }
  for (const Flag* flag : command.flags) {
    const std::string name(flag->name);
    const std::string help(flag->help);
    if (flag->value.empty()) {
      app.add_flag(name, help)->disable_flag_override();
    } else {
      app.add_option(name, help)
          ->type_name(std::string(flag->value))
          ->take_last();
    }
  }
  if (command.run != nullptr) {
    app.add_option("--format")
        ->description("One of " + FormatNames(command))
        ->type_name("F")
        ->take_last();
  }
  for (const Command& verb : command.verbs) {
    CLI::App& inner =
        *app.add_subcommand(std::string(verb.name), std::string(verb.summary))
             ->group("Commands");
    if (std::ranges::any_of(
            arguments, [&](const char* word) { return verb.name == word; }))
      Declare(verb, arguments, inner);
  }
}

absl::Status UsageError(absl::string_view path, absl::string_view problem) {
  return absl::InvalidArgumentError(
      absl::StrCat(problem, "; see '", path, " --help'"));
}

absl::StatusOr<Invocation> Resolve(const Command& command, const CLI::App& app,
                                   const std::string& path) {
  const std::string verbs = absl::StrJoin(
      command.verbs, ", ", [](std::string* out, const Command& verb) {
        absl::StrAppend(out, verb.name);
      });
  std::vector<std::string> extras = app.remaining();
  std::erase(extras, "--");
  if (!extras.empty()) {
    const std::string& extra = extras.front();
    if (!verbs.empty()) {
      return UsageError(
          path,
          absl::StrCat("'", extra, "' is not one of the commands ", verbs));
    }
    return UsageError(path, absl::StrCat("'", extra, "' does not apply here"));
  }
  for (const Command& verb : command.verbs) {
    const CLI::App& inner = *app.get_subcommand(std::string(verb.name));
    if (inner.parsed())
      return Resolve(verb, inner, absl::StrCat(path, " ", verb.name));
  }
  if (!verbs.empty())
    return UsageError(path, "give one of the commands " + verbs);

  Invocation invocation{&command, {}, {}};
  for (const Operand& operand : command.operands) {
    const CLI::Option& given = *app.get_option(std::string(operand.name));
    if (given.empty() && operand.if_missing.empty())
      return UsageError(path, absl::StrCat(operand.name, " is missing"));
    std::vector<std::string>& operands = invocation.settings.operands;
    if (given.empty()) operands.emplace_back(operand.if_missing);
    operands.insert(operands.end(), given.results().begin(),
                    given.results().end());
  }
  for (const Flag* flag : command.flags) {
    for (const std::string& text :
         app.get_option(std::string(flag->name))->results()) {
      const absl::Status status =
          flag->apply(flag->name, text, invocation.settings);
      if (!status.ok()) return status;
    }
  }
  for (const std::string& text : app.get_option("--format")->results()) {
    const absl::Status status = ApplyFormat(command, text, invocation.settings);
    if (!status.ok()) return status;
  }
  return invocation;
}

}  // namespace

absl::StatusOr<Invocation> Parse(const Command& program,
                                 std::span<char*> arguments) {
  const std::string name(program.name);
  CLI::App app(std::string(program.summary), name);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->column_width(22);
  app.set_version_flag("--version", absl::StrCat(name, " ", GetInfo().version));
  Declare(program, arguments, app);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::CallForHelp&) {
    std::string path;
    const CLI::App* asked = &app;
    for (; !asked->get_subcommands().empty();
         asked = asked->get_subcommands().front()) {
      absl::StrAppend(&path, path.empty() ? "" : " ", asked->get_name());
    }
    return Invocation{nullptr, {}, asked->help(path)};
  } catch (const CLI::CallForVersion& version) {
    return Invocation{nullptr, {}, absl::StrCat(version.what(), "\n")};
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(error.what());
  }
  return Resolve(program, app, name);
}

}  // namespace bitsolve::cli

// Completion for bash and zsh.
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "bitsolve/cli/manual/manual.h"

namespace bitsolve::cli {
namespace {

std::string VerbNames(const Command& group) {
  return absl::StrJoin(group.verbs, " ",
                       [](std::string* out, const Command& verb) {
                         absl::StrAppend(out, verb.name);
                       });
}

// A function, the same in both shells, that sets `choices` to the words that
// may come next. With none, a file's name is completed.
std::string Choices(const Command& program) {
  std::string cases;
  const auto add = [&](absl::string_view pattern, absl::string_view words) {
    absl::StrAppendFormat(&cases, "    %s) choices='%s' ;;\n", pattern,
                          absl::StrReplaceAll(words, {{",", ""}}));
  };
  add("'|'*", VerbNames(program) + " --help --version");
  for (const Command& group : program.verbs) {
    if (!group.verbs.empty())
      add(absl::StrCat("'", group.name, "|'*"), VerbNames(group) + " --help");
  }
  for (const Leaf& leaf : LeavesOf(program)) {
    const std::string start = absl::StrCat("'", leaf.path, "'*'|");
    std::string flags = "--format --help";
    for (const Flag* flag : leaf.command->flags)
      absl::StrAppend(&flags, " ", flag->name);
    add(start + "--format|'*", FormatNames(*leaf.command));
    if (!leaf.command->engines.empty())
      add(start + "--engine|'*", "auto " + EngineNames(leaf.command->engines));
    add(start + "'*'|-'*", flags);
  }
  add("*'|--isa|'*",
      absl::StrJoin(kAllIsas, " ", [](std::string* out, Isa isa) {
        absl::StrAppend(out, Name(isa));
      }));
  return absl::StrCat(
      "# _bitsolve_choices COMMAND PREVIOUS_WORD THIS_WORD\n"
      "_bitsolve_choices() {\n  case \"$1|$2|$3\" in\n",
      cases, "  esac\n}\n");
}

}  // namespace

std::string BashCompletion(const Command& program) {
  return Choices(program) + R"bash(
_bitsolve() {
  local choices='' word=${COMP_WORDS[COMP_CWORD]}
  _bitsolve_choices "${COMP_WORDS[*]:1:COMP_CWORD>2?2:COMP_CWORD-1}" \
    "${COMP_WORDS[COMP_CWORD-1]}" "$word"
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _bitsolve bitsolve
)bash";
}

std::string ZshCompletion(const Command& program) {
  return "#compdef bitsolve\n" + Choices(program) + R"zsh(
local choices=''
_bitsolve_choices "${(j: :)words[2,CURRENT>3?3:CURRENT-1]}" "${words[CURRENT-1]}" "${words[CURRENT]}"
if [[ -n $choices ]]; then compadd -- ${=choices}; else _files; fi
)zsh";
}

}  // namespace bitsolve::cli

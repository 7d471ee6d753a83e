// The command `bitsolve info`.
#include "bitsolve/api/info.h"

#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bitsolve/cli/command.h"
#include "bitsolve/cli/output.h"

namespace bitsolve::cli {
namespace {

absl::Status RunInfo(const Settings& settings, Monitor& /*monitor*/) {
  const Info info = GetInfo();
  std::vector<absl::string_view> isas;
  isas.reserve(info.isas.size());
  for (const Isa isa : info.isas) isas.push_back(Name(isa));
  if (settings.format == Format::kJson) {
    return WriteAnswer(absl::StrFormat(
        R"({"version":"%s","isas":["%s"],"threads":%d})"
        "\n",
        info.version, absl::StrJoin(isas, R"(",")"), info.threads));
  }
  return WriteAnswer(absl::StrFormat("version %s\nisas %s\nthreads %d\n",
                                     info.version, absl::StrJoin(isas, " "),
                                     info.threads));
}

}  // namespace

Command InfoCommand() {
  return {.name = "info",
          .summary = "Show the version, instruction sets and threads",
          .flags = {&kFormatFlag},
          .examples = {{"info", "what this machine can use"}},
          .run = RunInfo};
}

}  // namespace bitsolve::cli

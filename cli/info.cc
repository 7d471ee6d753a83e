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

std::string InfoText(bool json) {
  const Info info = GetInfo();
  std::vector<absl::string_view> isas;
  isas.reserve(info.isas.size());
  for (const Isa isa : info.isas) isas.push_back(Name(isa));
  if (json) {
    return absl::StrFormat(R"({"version":"%s","isas":["%s"],"threads":%d})"
                           "\n",
                           info.version, absl::StrJoin(isas, R"(",")"),
                           info.threads);
  }
  return absl::StrFormat("version %s\nisas %s\nthreads %d\n", info.version,
                         absl::StrJoin(isas, " "), info.threads);
}

absl::StatusOr<Exit> RunInfo(const Settings& settings, Monitor& /*monitor*/) {
  return Answered(WriteAnswer(InfoText(settings.format == Format::kJson)));
}

}  // namespace

Command InfoCommand() {
  return {.name = "info",
          .summary = "Show the version, instruction sets and threads",
          .examples = {{"info", "what this machine can use"}},
          .run = RunInfo};
}

}  // namespace bitsolve::cli

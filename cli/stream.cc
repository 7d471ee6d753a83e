#include "bitsolve/cli/stream.h"

#include <unistd.h>

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/report.h"

namespace bitsolve::cli {

Sink SinkFor(const Settings& settings, const std::string& name,
             Monitor& monitor) {
  const bool on_terminal = isatty(STDOUT_FILENO) == 1;
  const char* const no_colour = std::getenv("NO_COLOR");
  return {
      .write =
          [&monitor, on_terminal](absl::string_view text) {
            if (on_terminal) monitor.MakeWay();
            return WriteAnswer(text);
          },
      .note =
          [&monitor, name](uint64_t line, absl::string_view message) {
            monitor.MakeWay();
            WriteMessage(absl::StrCat(name, ": line ", line, ": ", message));
          },
      .format = settings.format.value_or(Format::kPlain),
      .draw_if_alone = on_terminal && !settings.format.has_value(),
      .bold = on_terminal && (no_colour == nullptr || *no_colour == '\0')};
}

void WriteStats(const Stats& stats, const Settings& settings) {
  if (settings.stats)
    WriteAside(StatsLine(stats, settings.format == Format::kJson));
}

absl::StatusOr<Exit> ConcludeStream(const absl::StatusOr<StreamResult>& result,
                                    const Input& input,
                                    const Settings& settings) {
  const absl::Status& status = result.status();
  if (absl::IsNotFound(status) && input.typed) {
    return absl::NotFoundError(absl::StrCat(
        "'", settings.operands[0], "' is neither a file nor a puzzle"));
  }
  if (absl::IsNotFound(status) || absl::IsInvalidArgument(status)) {
    return absl::Status(status.code(),
                        absl::StrCat(input.name, ": ", status.message()));
  }
  if (!status.ok()) return status;
  WriteStats(result->stats, settings);
  if (result->invalid > 0) return Exit::kError;
  return result->failed > 0 ? Exit::kNoAnswer : Exit::kAnswered;
}

}  // namespace bitsolve::cli

#include "bitsolve/cli/stream.h"

#include <unistd.h>

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/report.h"

namespace bitsolve::cli {

bool MayUseBold() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) == 1 &&
         (no_colour == nullptr || *no_colour == 0);
}

Sink SinkFor(const Settings& settings, const std::string& name,
             Monitor& monitor) {
  const bool on_terminal = isatty(STDOUT_FILENO) == 1;
  return {.write =
              [&monitor, on_terminal](absl::string_view text) {
                if (on_terminal) monitor.MakeWay();
                return WriteAnswer(text);
              },
          .note =
              [&monitor, name](absl::string_view message) {
                monitor.MakeWay();
                WriteMessage(absl::StrCat(name, ": ", message));
              },
          .format = settings.format.value_or(Format::kPlain),
          .draw_if_alone = on_terminal && !settings.format.has_value(),
          .bold = MayUseBold()};
}

void WriteStats(const Stats& stats, const Settings& settings) {
  if (settings.stats)
    WriteAside(StatsLine(stats, settings.format == Format::kJson));
}

absl::Status Answer(absl::string_view text, const Stats& stats,
                    const Settings& settings) {
  absl::Status status = WriteAnswer(text);
  if (status.ok()) WriteStats(stats, settings);
  return status;
}

absl::StatusOr<Exit> AnswerNone(const Stats& stats, const Settings& settings) {
  const absl::Status status = Answer(
      settings.format == Format::kJson ? "{\"status\":\"none\"}\n" : "none\n",
      stats, settings);
  if (!status.ok()) return status;
  return Exit::kNoAnswer;
}

absl::Status InputError(const absl::Status& status, const Input& input) {
  if (absl::IsNotFound(status) && input.typed.has_value()) {
    return absl::NotFoundError(
        absl::StrCat("'", *input.typed, "' is neither a file nor a puzzle"));
  }
  if (absl::IsNotFound(status) || absl::IsInvalidArgument(status)) {
    return {status.code(), absl::StrCat(input.name, ": ", status.message())};
  }
  return status;
}

absl::StatusOr<Exit> ConcludeStream(const absl::StatusOr<StreamResult>& result,
                                    const Input& input,
                                    const Settings& settings) {
  if (!result.ok()) return InputError(result.status(), input);
  WriteStats(result->stats, settings);
  if (result->invalid > 0) return Exit::kError;
  return result->failed > 0 ? Exit::kNoAnswer : Exit::kAnswered;
}

}  // namespace bitsolve::cli

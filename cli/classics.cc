#include "bitsolve/cli/classics.h"

#include <unistd.h>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"

namespace bitsolve::cli {

Command WithSearchFlags(Command command) {
  command.flags.insert(
      command.flags.end(),
      {&kThreadsFlag, &kEngineFlag, &kTimeoutFlag, &kMemoryFlag, &kStatsFlag,
       &kProgressFlag, &kTraceFlag});
  return command;
}

absl::StatusOr<std::string> TypedText(const std::string& operand) {
  constexpr size_t kMaxBytes = 1 << 20;
  if (LooksLikeAFile(operand)) {
    return absl::InvalidArgumentError(absl::StrCat(
        "this command takes no file's name; to read it, write < ", operand));
  }
  if (operand != "-") return operand;
  const absl::StatusOr<std::string> text = ReadWholeFile(operand, kMaxBytes);
  if (!text.ok()) return text.status();
  if (text->empty()) return absl::NotFoundError("standard input is empty");
  return std::string(absl::StripPrefix(*text, "\ufeff"));
}

absl::StatusOr<Exit> AnswerCount(
    const Settings& settings, Monitor& monitor,
    absl::FunctionRef<absl::StatusOr<BigCountResult>(const Options&)> count) {
  const auto result = monitor.Watch("counting", count);
  if (!result.ok()) return result.status();
  return Answered(Answer(
      settings.format == Format::kJson
          ? absl::StrCat(R"({"count":")", result->count,
                         result->at_limit ? R"(","at_limit":true})" : R"("})",
                         "\n")
          : absl::StrCat(result->count, result->at_limit ? "+\n" : "\n"),
      result->stats, settings));
}

absl::StatusOr<Exit> AnswerList(
    const Settings& settings, Monitor& monitor,
    absl::FunctionRef<absl::StatusOr<CountResult>(const Sink&, const Options&)>
        list) {
  const auto listed = monitor.Watch("listing", [&](const Options& options) {
    return list(SinkFor(settings, "", monitor), options);
  });
  if (listed.ok()) WriteStats(listed->stats, settings);
  return Answered(listed.status());
}

absl::StatusOr<Exit> AnswerBest(absl::string_view text,
                                const absl::Status& ended, const Stats& stats,
                                const Settings& settings) {
  absl::Status status = Answer(text, stats, settings);
  status.Update(ended);
  return Answered(status);
}

absl::StatusOr<Format> FormatForGrid(const Settings& settings, size_t rows,
                                     size_t columns) {
  constexpr size_t kLargestOnATerminal = 40;
  const bool draw = isatty(STDOUT_FILENO) == 1 &&
                    std::max(rows, columns) <= kLargestOnATerminal;
  const Format format =
      settings.format.value_or(draw ? Format::kBoard : Format::kPlain);
  if ((format == Format::kBoard || format == Format::kSvg) &&
      rows * columns > kMaxDrawnCells) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "the limit of a drawn grid is %d cells", kMaxDrawnCells));
  }
  return format;
}

std::string Drawn(const PathPicture& picture, Format format,
                  absl::string_view caption) {
  if (format == Format::kSvg) return DrawSvg(picture);
  return absl::StrCat(DrawText(picture, MayUseBold()), caption);
}

}  // namespace bitsolve::cli

// The queens calls that read text.
#include <string>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/api/queens_boards.h"
#include "bitsolve/core/queens/reader.h"

namespace bitsolve::queens {
namespace {

constexpr size_t kLongestBoardLine = 16 << 20;
constexpr size_t kLongestPlacement = size_t{1} << 30;

// Calls `use` whenever the reader may have more records.
absl::Status ReadRecords(LineBuffer buffer, const Run& run,
                         absl::FunctionRef<absl::Status(Reader&)> use) {
  Reader reader;
  while (buffer.follows() != Follows::kNothing) {
    if (run.stop.Requested()) return internal::StoppedError(run);
    absl::Status status = buffer.Refill();
    if (!status.ok()) return status;
    const absl::string_view lines = buffer.lines();
    for (size_t begin = 0; begin < lines.size();) {
      const size_t end = lines.find('\n', begin);
      reader.AddLine(lines.substr(begin, end - begin));
      begin = end + 1;
    }
    buffer.Consume(lines.size());
    if (run.progress != nullptr)
      run.progress->AddFraction(buffer.Share(lines.size()));
    if (buffer.follows() == Follows::kNothing) reader.Finish();
    if (reader.has_records()) buffer.NoteContent();
    status = use(reader);
    if (!status.ok()) return status;
  }
  return absl::OkStatus();
}

void AppendVerdict(const Record& record, const Sink& sink, StreamResult& result,
                   std::string& text) {
  const bool json = sink.format == Format::kJson;
  const auto say = [&](absl::string_view word) {
    absl::StrAppend(&text, json ? R"({"status":")" : "", word,
                    json ? "\"}\n" : "\n");
  };
  ++result.records;
  if (const auto* const error = std::get_if<absl::Status>(&record.content)) {
    ++result.invalid;
    if (sink.note != nullptr) sink.note(error->message());
    return say("invalid");
  }
  const auto* const board = std::get_if<Board>(&record.content);
  const std::optional<Attack> attack =
      board != nullptr ? FindAttack(*board)
                       : FindAttack(std::get<Solution>(record.content));
  if (!attack.has_value()) {
    const bool whole =
        board == nullptr || board->Queens().size() == board->size();
    if (!whole) ++result.failed;
    return say(whole ? "ok" : "incomplete");
  }
  ++result.failed;
  const auto [a, b] = *attack;
  text += json ? absl::StrFormat(
                     "{\"status\":\"attack\",\"queens\":[[%d,%d],[%d,%d]]}\n",
                     a.row, a.column, b.row, b.column)
               : absl::StrFormat("attack %d,%d %d,%d\n", a.row, a.column, b.row,
                                 b.column);
}

}  // namespace

absl::StatusOr<Board> ReadBoard(Source source, const Stop* stop) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<Board> {
    std::optional<Board> board;
    const auto keep = [&](Reader& reader) -> absl::Status {
      for (Record& record : reader.Take()) {
        if (const auto* const error =
                std::get_if<absl::Status>(&record.content))
          return *error;
        auto* const drawn = std::get_if<Board>(&record.content);
        if (drawn == nullptr || board.has_value()) {
          return absl::InvalidArgumentError(absl::StrCat(
              "line ", record.line, ", column 1: ",
              drawn == nullptr ? "numbers in place of a board of . # Q or X"
                               : "a second board"));
        }
        board = std::move(*drawn);
      }
      return absl::OkStatus();
    };
    const absl::Status status =
        ReadRecords({std::move(source), kLongestBoardLine},
                    internal::StartRun({.stop = stop}), keep);
    if (!status.ok()) return status;
    if (!board.has_value())
      return absl::NotFoundError("there is no board in it");
    return *std::move(board);
  });
}

absl::StatusOr<StreamResult> CheckText(Source source, const Sink& sink,
                                       const Options& options) {
  constexpr internal::EngineTraits kChecker = {
      {"lines", "marks each queen's lines"}};
  const absl::Status valid = internal::CheckOptions(options, kChecker);
  if (!valid.ok()) return valid;
  if (options.engine != "auto" || options.limit.has_value() ||
      options.seed.has_value() ||
      (sink.format != Format::kPlain && sink.format != Format::kJson))
    return absl::InvalidArgumentError(
        "a check takes no engine, limit or seed, and draws nothing");
  return internal::CatchingLimits([&]() -> absl::StatusOr<StreamResult> {
    const Stopwatch search;
    StreamResult result;
    const absl::Status status =
        ReadRecords({std::move(source), kLongestPlacement},
                    internal::StartRun(options), [&](Reader& reader) {
                      std::string text;
                      for (const Record& record : reader.Take())
                        AppendVerdict(record, sink, result, text);
                      return text.empty() ? absl::OkStatus() : sink.write(text);
                    });
    if (!status.ok()) return status;
    if (result.records == 0)
      return absl::NotFoundError("there is no placement in it");
    result.stats.engine = kChecker.info.name;
    result.stats.search = search.Elapsed();
    return result;
  });
}

}  // namespace bitsolve::queens

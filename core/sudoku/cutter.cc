#include "bitsolve/core/sudoku/cutter.h"

#include <algorithm>
#include <utility>

namespace bitsolve::sudoku {

namespace {

constexpr size_t kMaxRecordBytes = 16 << 20;

}  // namespace

Cutter::Cutter(Source source, NotationHints hints, bool answers)
    : buffer_(std::move(source), kMaxRecordBytes),
      hints_(hints),
      answers_(answers),
      parser_(notation_, answers) {}

absl::StatusOr<bool> Cutter::Next(size_t bytes, const Stop& stop,
                                  Chunk& chunk) {
  while (!stop.Requested()) {
    // A few lines can mislead, so the notation waits for all that can be had.
    constexpr size_t kEnoughToJudge = 1 << 16;
    const bool early = !settled_ && buffer_.follows() == Follows::kMore &&
                       buffer_.lines().size() < kEnoughToJudge;
    if (!buffer_.lines().empty() && !early) {
      const absl::Status status = SettleNotation();
      if (!status.ok()) return status;
      if (const size_t cut = FindCut(bytes); cut > 0) {
        chunk.text.assign(buffer_.lines().data(), cut);
        chunk.notation = notation_;
        chunk.share = buffer_.Share(cut);
        buffer_.Consume(cut);
        if (!parser_.records().empty()) buffer_.NoteContent();
        return true;
      }
    }
    if (buffer_.follows() == Follows::kNothing) break;
    const absl::Status status = buffer_.Refill();
    if (!status.ok()) return status;
  }
  return false;
}

bool Cutter::HasMoreRecords() {
  const absl::string_view lines = buffer_.lines();
  parser_.Parse(lines, Follows::kNothing);
  return !parser_.records().empty() || buffer_.follows() == Follows::kMore;
}

absl::Status Cutter::SettleNotation() {
  if (settled_) return absl::OkStatus();
  const auto detected = DetectNotation(buffer_.lines(), hints_);
  if (!detected.ok()) return detected.status();
  settled_ = detected->has_value();
  notation_ = settled_ ? **detected : NearestNotation(buffer_.lines(), hints_);
  parser_ = Parser(notation_, answers_);
  return absl::OkStatus();
}

size_t Cutter::FindCut(size_t bytes) {
  const absl::string_view lines = buffer_.lines();
  // Until a sound puzzle comes, each cut costs a search of all the lines.
  if (!settled_) bytes = lines.size();
  for (;; bytes = 2 * bytes + 1) {
    const absl::string_view window = lines.substr(
        0, std::min(lines.find('\n', bytes), lines.size() - 1) + 1);
    // Nothing reaches past a line that is a puzzle by itself, so the usual file
    // is cut without reading the lines before.
    const size_t last =
        window.size() < 2 ? 0 : window.rfind('\n', window.size() - 2) + 1;
    const absl::string_view last_line = window.substr(last);
    if (parser_.Parse(last_line, Follows::kMore) == last_line.size() &&
        !parser_.records().empty() &&
        parser_.records().back().kind == Record::Kind::kPuzzle) {
      return window.size();
    }
    const bool all = window.size() == lines.size();
    const size_t cut =
        parser_.Parse(window, all ? buffer_.follows() : Follows::kMore);
    if (cut > 0 || all) return cut;
  }
}

}  // namespace bitsolve::sudoku

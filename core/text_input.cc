#include "bitsolve/core/text_input.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "bitsolve/core/escape.h"

namespace bitsolve {

Source SourceOf(absl::string_view text) {
  return {[text](std::span<char> buffer) mutable {
            const size_t bytes = text.copy(buffer.data(), buffer.size());
            text.remove_prefix(bytes);
            return Source::Piece{
                bytes, text.empty() ? Follows::kNothing : Follows::kMore};
          },
          text.size()};
}

absl::Status LineBuffer::Refill() {
  constexpr uint64_t kUsualRead = 128 << 10;
  if (end_ - begin_ >= max_bytes_) {
    return absl::InvalidArgumentError(
        absl::StrFormat("a line or record is longer than the limit of %d MiB",
                        max_bytes_ >> 20));
  }
  constexpr size_t kMaxIdleLines = 100'000;
  constexpr size_t kMaxIdleBytes = 128 << 20;
  if (std::exchange(had_content_, false)) {
    idle_lines_ = idle_bytes_ = 0;
  } else {
    // The lines that are dropped here.
    idle_lines_ += static_cast<size_t>(
        std::count(bytes_.data(), bytes_.data() + begin_, '\n'));
    idle_bytes_ += begin_;
  }
  if (idle_lines_ > kMaxIdleLines || idle_bytes_ > kMaxIdleBytes) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "past the limit of %d lines or %d MiB in a row with no puzzle in them",
        kMaxIdleLines, kMaxIdleBytes >> 20));
  }
  std::memmove(bytes_.data(), bytes_.data() + begin_, end_ - begin_);
  lines_end_ -= begin_;
  end_ -= std::exchange(begin_, 0);
  const size_t room = std::max(
      end_, std::min(kUsualRead, source_.size.value_or(kUsualRead) + 1));
  if (bytes_.size() <= end_ + room) bytes_.resize(end_ + room + 1);

  const auto piece = source_.read({bytes_.data() + end_, room});
  if (!piece.ok()) return piece.status();
  if (std::memchr(bytes_.data() + end_, '\0', piece->bytes) != nullptr) {
    return absl::InvalidArgumentError(
        "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
  }
  const size_t fresh = std::exchange(end_, end_ + piece->bytes);
  UnifyLineEnds(fresh);
  follows_ = piece->follows;
  const size_t last =
      absl::string_view(bytes_).substr(fresh, end_ - fresh).rfind('\n');
  if (last != absl::string_view::npos) lines_end_ = fresh + last + 1;
  if (follows_ == Follows::kNothing && end_ > lines_end_) {
    bytes_[end_++] = '\n';
    lines_end_ = end_;
  }
  return absl::OkStatus();
}

double LineBuffer::Share(size_t bytes) const {
  return source_.size > 0U
             ? static_cast<double>(bytes) / static_cast<double>(*source_.size)
             : 0;
}

void LineBuffer::UnifyLineEnds(size_t from) {
  absl::string_view rest = absl::string_view(bytes_).substr(from, end_ - from);
  end_ = from;
  while (!rest.empty()) {
    if (std::exchange(after_return_, false) && rest.front() == '\n')
      rest.remove_prefix(1);
    const size_t run = std::min(rest.find('\r'), rest.size());
    if (rest.data() != &bytes_[end_])
      std::memmove(&bytes_[end_], rest.data(), run);
    end_ += run;
    if (run == rest.size()) return;
    bytes_[end_++] = '\n';
    after_return_ = true;
    rest.remove_prefix(run + 1);
  }
}

absl::Status ForEachLine(
    Source source, size_t max_bytes, const Stop* stop,
    absl::FunctionRef<absl::Status(absl::string_view, uint64_t)> each,
    absl::FunctionRef<size_t()> content) {
  LineBuffer buffer(std::move(source), max_bytes);
  absl::Status status;
  for (uint64_t number = 0;
       status.ok() && buffer.follows() != Follows::kNothing;) {
    if (stop != nullptr && stop->Requested())
      return absl::CancelledError("stopped");
    const size_t before = content();
    status = buffer.Refill();
    while (status.ok() && !buffer.lines().empty()) {
      absl::string_view line =
          buffer.lines().substr(0, buffer.lines().find('\n'));
      buffer.Consume(line.size() + 1);
      absl::ConsumePrefix(&line, "\ufeff");
      status = each(line, ++number);
    }
    if (content() != before) buffer.NoteContent();
  }
  return status;
}

absl::Status LineError(uint64_t line, absl::string_view cause,
                       absl::string_view text) {
  return absl::InvalidArgumentError(absl::StrFormat(
      "line %d: %s", line, IsUtf8(text) ? cause : "this is not UTF-8 text"));
}

}  // namespace bitsolve

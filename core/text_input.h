// Input of any length, taken in whole lines.
#ifndef BITSOLVE_CORE_TEXT_INPUT_H_
#define BITSOLVE_CORE_TEXT_INPUT_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/stop.h"

namespace bitsolve {

// What comes after some text.
enum class Follows {
  kMore,     // More can be had at once.
  kPause,    // More may come, but its writer may be waiting for an answer.
  kNothing,  // The input has ended.
};

struct Source {
  struct Piece {
    size_t bytes = 0;
    Follows follows = Follows::kNothing;
  };

  // Reads into the buffer. Rather than wait long, it returns an empty piece.
  std::function<absl::StatusOr<Piece>(std::span<char> buffer)> read;

  std::optional<uint64_t> size = {};  // In bytes, for progress.
};

// Reads `text`, which must outlive the source.
Source SourceOf(absl::string_view text);

// Holds the lines that have been read and not yet used. Each ends in '\n',
// whatever it ended in, or failed to, in the source.
class LineBuffer {
 public:
  // `max_bytes` is the longest line, or record of several lines, that is held.
  LineBuffer(Source source, size_t max_bytes)
      : source_(std::move(source)), max_bytes_(max_bytes) {}

  absl::string_view lines() const {
    return absl::string_view(bytes_).substr(begin_, lines_end_ - begin_);
  }
  Follows follows() const { return follows_; }

  // Drops the first `bytes` of lines().
  void Consume(size_t bytes) { begin_ += bytes; }

  // Says that some lines held a part of a puzzle. Refill refuses input that
  // goes on for very long with none.
  void NoteContent() { had_content_ = true; }

  // Reads on. Requires that something follows. What lines() returned before is
  // no longer valid.
  absl::Status Refill();

  // The part of the source that `bytes` are, or 0 if its size is not known.
  double Share(size_t bytes) const;

 private:
  void UnifyLineEnds(size_t from);

  Source source_;
  size_t max_bytes_;
  std::string bytes_;
  size_t begin_ = 0;
  size_t lines_end_ = 0;
  size_t end_ = 0;
  size_t idle_lines_ = 0;
  size_t idle_bytes_ = 0;
  bool had_content_ = false;  // Since the last Refill.
  bool after_return_ = false;
  Follows follows_ = Follows::kMore;
};

// Calls `each` on every line, without its end or a byte-order mark, and with
// its number from 1, until that gives an error or `stop` is requested.
// `content` is how much of a puzzle there is so far, in any unit.
absl::Status ForEachLine(
    Source source, size_t max_bytes, const Stop* stop,
    absl::FunctionRef<absl::Status(absl::string_view, uint64_t)> each,
    absl::FunctionRef<size_t()> content);

// InvalidArgument, with "line N: " before the cause. If `text` is not UTF-8,
// that is the cause.
absl::Status LineError(uint64_t line, absl::string_view cause,
                       absl::string_view text = "");

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_TEXT_INPUT_H_

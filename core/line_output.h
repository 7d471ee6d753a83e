// Takes an engine's answers as lines, up to a limit, and writes them in blocks.
#ifndef BITSOLVE_CORE_LINE_OUTPUT_H_
#define BITSOLVE_CORE_LINE_OUTPUT_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/count.h"
#include "bitsolve/core/meter.h"

namespace bitsolve {

// The textbook's recursions take a level of the stack for each choice.
inline constexpr size_t kMaxNaiveDepth = 10'000;

// Each Add returns false once the engine should stop.
class LineOutput {
 public:
  using Write = std::function<absl::Status(absl::string_view lines)>;

  // A good size for a block: it stays in the cache, and fills a pipe.
  static constexpr size_t kBlockBytes = 64 << 10;

  // With a null `write`, the lines are only counted.
  LineOutput(Write write, std::optional<uint64_t> limit, Meter& meter)
      : write_(std::move(write)), limit_(limit), meter_(meter) {}

  // One line, without its end.
  bool Add(absl::string_view line);

  // `lines` whole lines. An output that only counts needs no text.
  bool AddBlock(absl::string_view text, Count lines);

  // How many lines there will be, for the progress.
  void Expect(double lines) { share_per_line_ = 1 / lines; }

  // Writes what is left, and returns the first error of any write.
  absl::Status Finish();

  bool only_counts() const { return write_ == nullptr; }
  std::optional<uint64_t> limit() const { return limit_; }
  Count lines() const { return lines_; }
  bool at_limit() const { return limit_.has_value() && lines_ >= *limit_; }

 private:
  bool Flush();

  Write write_;
  std::optional<uint64_t> limit_;
  Meter& meter_;
  std::string held_;
  Count lines_ = 0;
  uint64_t nodes_at_flush_ = 0;
  double share_per_line_ = 0;
  absl::Status status_;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_LINE_OUTPUT_H_

#include "bitsolve/core/line_output.h"

namespace bitsolve {

bool LineOutput::Add(absl::string_view line) {
  // Lines that are slow to come are not held back for the next ones.
  constexpr uint64_t kNodesPerFlush = 1 << 18;
  ++lines_;
  if (only_counts()) return !at_limit();
  held_.append(line.data(), line.size()).push_back('\n');
  const bool due = held_.size() >= kBlockBytes || lines_ == 1 ||
                   meter_.nodes() - nodes_at_flush_ >= kNodesPerFlush;
  return (!due || (Flush() && meter_.Check())) && !at_limit();
}

bool LineOutput::AddBlock(absl::string_view text, Count lines) {
  if (limit_.has_value() && lines_ + lines > *limit_) {
    lines = *limit_ - lines_;
    size_t bytes = 0;
    for (Count line = 0; line < lines && !only_counts(); ++line)
      bytes = text.find('\n', bytes) + 1;
    text = text.substr(0, bytes);
  }
  lines_ += lines;
  meter_.Advance(share_per_line_ * static_cast<double>(lines));
  if (Flush() && !only_counts() && !text.empty()) status_ = write_(text);
  return status_.ok() && !at_limit() && meter_.Check();
}

absl::Status LineOutput::Finish() {
  Flush();
  return status_;
}

bool LineOutput::Flush() {
  if (status_.ok() && !held_.empty()) status_ = write_(held_);
  held_.clear();
  nodes_at_flush_ = meter_.nodes();
  return status_.ok();
}

}  // namespace bitsolve

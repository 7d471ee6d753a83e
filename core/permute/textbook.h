// The distinct sequences of some tiles, as the textbook makes them.
#ifndef BITSOLVE_CORE_PERMUTE_TEXTBOOK_H_
#define BITSOLVE_CORE_PERMUTE_TEXTBOOK_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/line_output.h"
#include "bitsolve/core/permute/tiles.h"

namespace bitsolve::permute {

// With `any_length`, every sequence that is not empty.
void ListNaive(const Tiles& tiles, bool any_length, Meter& meter,
               LineOutput& out);

// The start of a sequence, for the search template.
class Sequence {
 public:
  using Choice = uint32_t;  // A kind of tile, or kEnd.

  // `tiles` must outlive all copies.
  Sequence(const Tiles& tiles, bool any_length);

  bool Complete() const {
    return ended_ || (left_ == 0 && (length_ > 0 || !any_length_));
  }

  absl::InlinedVector<Choice, 16> Choices() const {
    absl::InlinedVector<Choice, 16> choices;
    if (any_length_ && length_ > 0) choices.push_back(kEnd);
    for (Choice kind = 0; kind < copies_.size(); ++kind) {
      if (copies_[kind] > 0) choices.push_back(kind);
    }
    return choices;
  }

  void Apply(Choice kind) {
    ended_ = kind == kEnd;
    if (ended_) return;
    --copies_[kind];
    --left_;
    const std::string& tile = tiles_->kinds[kind].text;
    for (const char byte : tile) text_[length_++] = byte;
    if (tiles_->spaced) text_[length_++] = ' ';
  }

  void Undo(Choice kind) {
    ended_ = false;
    if (kind == kEnd) return;
    ++copies_[kind];
    ++left_;
    length_ -= tiles_->kinds[kind].text.size() + (tiles_->spaced ? 1 : 0);
  }

  std::string Describe(Choice kind) const {
    return kind == kEnd ? "to end here" : tiles_->kinds[kind].text;
  }

  absl::string_view line() const {
    return {text_.data(), length_ - (tiles_->spaced ? 1 : 0)};
  }

 private:
  static constexpr Choice kEnd = ~Choice{0};

  const Tiles* tiles_;
  bool any_length_;
  bool ended_ = false;
  size_t left_;
  std::vector<size_t> copies_;  // That are left of each kind.
  std::string text_;
  size_t length_ = 0;
};

}  // namespace bitsolve::permute

#endif  // BITSOLVE_CORE_PERMUTE_TEXTBOOK_H_

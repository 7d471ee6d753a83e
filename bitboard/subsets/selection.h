// A subset whose last items are decided, for the search template.
#ifndef BITSOLVE_BITBOARD_SUBSETS_SELECTION_H_
#define BITSOLVE_BITBOARD_SUBSETS_SELECTION_H_

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bitsolve/bitboard/subsets/reduced.h"
#include "bitsolve/bitboard/subsets/sum_table.h"
#include "bitsolve/core/bits.h"

namespace bitsolve::subsets {

// Subsets come by increasing bit mask. With a table, every choice leads to one.
class Selection {
 public:
  using Choice = int;  // 0 leaves the item, and 1 takes it.

  // `labels` are the items' texts. All that it is given must outlive it, and
  // the problem must be possible.
  Selection(const Reduced& problem, const SumTable* table,
            std::span<const std::string> labels)
      : problem_(&problem),
        table_(table),
        labels_(labels),
        undecided_(problem.size()),
        rest_(problem.target),
        taken_(problem.size()) {
    for (const std::string& label : labels) text_.append(label.size() + 1, ' ');
    start_ = text_.size();
  }

  bool Complete() const { return undecided_ == 0; }

  Members<unsigned> Choices() const {
    return Members((Allows(false) ? 1U : 0) | (Allows(true) ? 2U : 0));
  }

  void Apply(int take) {
    rest_ -= problem_->Added(--undecided_, take != 0);
    taken_[undecided_] = take != 0 ? 1 : 0;
    if (take == 0) return;
    const std::string& label = labels_[undecided_];
    text_[--start_] = ' ';
    start_ -= label.size();
    std::ranges::copy(label, &text_[start_]);
  }

  void Undo(int take) {
    if (take != 0) start_ += labels_[undecided_].size() + 1;
    rest_ += problem_->Added(undecided_++, take != 0);
  }

  std::string Describe(int take) const {
    return absl::StrCat(take != 0 ? "with " : "without ",
                        labels_[undecided_ - 1]);
  }

  // Requires a complete selection.
  Subset subset() const {
    Subset places;
    for (size_t item = 0; item < taken_.size(); ++item) {
      if (taken_[item] != 0) places.push_back(item);
    }
    return places;
  }

  absl::string_view line() const {
    if (start_ == text_.size()) return "{}";
    return {&text_[start_], text_.size() - start_ - 1};
  }

 private:
  bool Allows(bool take) const {
    const size_t item = undecided_ - 1;
    const uint64_t added = problem_->Added(item, take);
    if (added > rest_ || rest_ - added > problem_->totals[item]) return false;
    return table_ == nullptr ||
           table_->Makes(item, absl::Uint128Low64(rest_ - added));
  }

  const Reduced* problem_;
  const SumTable* table_;
  std::span<const std::string> labels_;
  size_t undecided_;
  Count rest_;
  std::vector<uint8_t> taken_;
  std::string text_;  // Filled from its end.
  size_t start_;
};

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_BITBOARD_SUBSETS_SELECTION_H_

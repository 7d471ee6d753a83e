// The start of a path through one patch of gold, for the search template.
#ifndef BITSOLVE_BITBOARD_GOLD_TRAIL_H_
#define BITSOLVE_BITBOARD_GOLD_TRAIL_H_

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bitsolve/bitboard/gold/patch.h"
#include "bitsolve/core/wide_bits.h"

namespace bitsolve::gold {

// The rectangle around the largest patch.
inline constexpr size_t kMaxPatchArea = 128 * 128;

// Bit i of a set is cell i of the patch, which must fit.
template <size_t kWords>
class Trail {
 public:
  using Choice = Patch::Cell;

  // `tables` must outlive all copies.
  explicit Trail(const PatchTables& tables)
      : tables_(&tables), width_(tables.patch.width) {
    for (const Choice cell : tables.starts) {
      free_.Flip(cell);
      if (cell % width_ > 0) has_left_.Flip(cell);
      by_colour_[tables.colours[cell]].Flip(cell);
    }
  }

  // All gold is above 0, so the best path goes on as long as it can.
  bool Complete() const { return !path_.empty() && Exits(path_.back()) == 0; }

  // The cells that are nearest to being cut off come first.
  absl::InlinedVector<Choice, 4> Choices() const {
    if (path_.empty()) return {tables_->starts.begin(), tables_->starts.end()};
    absl::InlinedVector<Choice, 4> cells;
    for (const Choice cell : tables_->neighbours[path_.back()]) {
      if (free_.Has(cell)) cells.push_back(cell);
    }
    for (size_t i = 1; i < cells.size(); ++i) {
      for (size_t j = i; j > 0 && Urgency(cells[j]) < Urgency(cells[j - 1]);
           --j)
        std::swap(cells[j], cells[j - 1]);
    }
    return cells;
  }

  void Apply(Choice cell) {
    if (path_.empty()) {
      spent_ = {};
      for (size_t i = 0; tables_->starts[i] != cell; ++i)
        spent_.Flip(tables_->starts[i]);
    }
    free_.Flip(cell);
    gold_ += tables_->gold[cell];
    path_.push_back(cell);
  }

  void Undo(Choice cell) {
    free_.Flip(cell);
    gold_ -= tables_->gold[cell];
    path_.pop_back();
  }

  int64_t Value() const { return gold_; }

  // The gold in reach, less what a single path has to leave. It may be below a
  // path that an earlier start has already had in reverse.
  int64_t Bound() const {
    if (path_.empty()) return tables_->patch.total;
    // A large patch is slow to flood, and a corridor changes nothing.
    if (kWords > 2 && Exits(path_.back()) == 1) return tables_->patch.total;
    Set head;
    head.Flip(path_.back());
    Set core = Flood(head);
    int64_t bound = gold_ + PeelDeadEnds(core, head);
    core.ForEach([&](size_t cell) { bound += tables_->gold[cell]; });
    return bound - LostToColours(core);
  }

  std::string Describe(Choice cell) const {
    const Place place = tables_->patch.PlaceOf(cell);
    return absl::StrCat(place.row, ",", place.column);
  }

  Haul haul() const {
    Haul haul = {gold_, {}};
    for (const Choice cell : path_)
      haul.path.push_back(tables_->patch.PlaceOf(cell));
    return haul;
  }

 private:
  using Set = WideBits<kWords>;

  int Exits(Choice cell) const {
    int exits = 0;
    for (const Choice next : tables_->neighbours[cell])
      exits += free_.Has(next) ? 1 : 0;
    return exits;
  }

  // A cell with no exit would end the path, so it comes last.
  int Urgency(Choice cell) const { return (Exits(cell) + 3) % 4; }

  // The cells that have a member of `set` on each side in turn.
  std::array<Set, 4> Beside(const Set& set) const {
    return {(set << 1) & has_left_, (set & has_left_) >> 1, set << width_,
            set >> width_};
  }

  Set Flood(const Set& head) const {
    Set reach = head;
    for (Set before; !(before == reach);) {
      before = reach;
      const auto [left, right, up, down] = Beside(reach);
      reach = reach | ((left | right | up | down) & free_);
    }
    return reach - head;
  }

  // Takes from `core`, layer by layer, the cells with one way in and none out.
  // A path that enters them ends there, so it has one cell of each layer at
  // most. Returns the most gold that those can be.
  int64_t PeelDeadEnds(Set& core, const Set& head) const {
    int64_t tail = 0;
    for (;;) {
      const auto [left, right, up, down] = Beside(core | head);
      const Set ends = core - ((left & right) | (up & down) |
                               ((left | right) & (up | down)));
      if (ends.empty()) return tail;
      // The paths that end in a spent cell were seen from their other end.
      uint32_t richest = 0;
      (tail == 0 ? ends - spent_ : ends).ForEach([&](size_t cell) {
        richest = std::max(richest, tables_->gold[cell]);
      });
      tail += richest;
      core = core - ends;
    }
  }

  // A path takes the two colours in turn, so it leaves any surplus of one.
  int64_t LostToColours(const Set& core) const {
    const size_t own = tables_->colours[path_.back()];
    const int lead =
        (core & by_colour_[own]).size() - (core & by_colour_[1 - own]).size();
    int surplus = lead > 0 ? lead : -lead - 1;
    int64_t lost = 0;
    for (auto cell = tables_->poorest_first[lead > 0 ? own : 1 - own].begin();
         surplus > 0; ++cell) {
      if (!core.Has(*cell)) continue;
      lost += tables_->gold[*cell];
      --surplus;
    }
    return lost;
  }

  const PatchTables* tables_;
  size_t width_;
  Set has_left_;
  std::array<Set, 2> by_colour_;
  Set free_;
  Set spent_;  // The starts before this path's.
  int64_t gold_ = 0;
  std::vector<Choice> path_;
};

}  // namespace bitsolve::gold

#endif  // BITSOLVE_BITBOARD_GOLD_TRAIL_H_

// The start of a path through a maze, for the search template.
#ifndef BITSOLVE_BITBOARD_MAZE_ROUTE_H_
#define BITSOLVE_BITBOARD_MAZE_ROUTE_H_

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "bitsolve/bitboard/maze/passages.h"
#include "bitsolve/core/bits.h"

namespace bitsolve::maze {

// It never enters a dead end, so each path costs little more than its length.
class Route {
 public:
  using Choice = int;  // A place in kMoveLetters.

  // Requires useful passages for these moves, with an open start.
  Route(Passages passages, Moves moves)
      : free_(std::move(passages)), moves_(moves), head_(free_.start) {
    free_.open[head_] = 0;
  }

  bool Complete() const { return head_ == free_.end; }

  Members<unsigned> Choices() const {
    const uint8_t* const head = &free_.open[head_];
    const unsigned onward = head[free_.stride] | head[1] * 4U;
    return Members(moves_ == Moves::kFour ? MovesToTheEnd(onward) : onward);
  }

  void Apply(int move) {
    head_ += free_.steps[static_cast<size_t>(move)];
    free_.open[head_] = 0;
    path_.push_back(kMoveLetters[static_cast<size_t>(move)]);
  }

  void Undo(int move) {
    free_.open[head_] = 1;
    head_ -= free_.steps[static_cast<size_t>(move)];
    path_.pop_back();
  }

  static std::string Describe(int move) {
    return {kMoveLetters[static_cast<size_t>(move)]};
  }

  absl::string_view line() const { return path_; }

 private:
  unsigned MovesToTheEnd(unsigned onward) const;
  unsigned FloodFrom(unsigned moves) const;

  // A flood marks cells and queues them, and leaves both as they were.
  mutable Passages free_;
  mutable std::vector<Passages::Cell> queue_;
  Moves moves_;
  Passages::Cell head_;
  std::string path_;
};

}  // namespace bitsolve::maze

#endif  // BITSOLVE_BITBOARD_MAZE_ROUTE_H_

#include "bitsolve/core/words/naive.h"

#include <vector>

#include "absl/strings/match.h"

namespace bitsolve::words {
namespace {

// It keeps its own stack, since a word may be longer than the machine's is
// deep.
class NaiveSearch {
 public:
  NaiveSearch(const Board& board, const TileSpellings& tiles, Moves moves,
              absl::string_view spelling)
      : board_(board),
        tiles_(tiles),
        moves_(moves),
        spelling_(spelling),
        visited_(board.tiles.size()) {}

  bool From(size_t start, Meter& meter) {
    Enter(start);
    while (!path_.empty() && matched_ < spelling_.size() && !meter.gave_up()) {
      if (tried_.back() == StepsOf(moves_).size()) {
        Leave();
        continue;
      }
      const size_t direction = tried_.back()++;
      if (moves_ == Moves::kStraight && path_.size() > 1 &&
          direction + 1 != tried_.front())
        continue;
      const Step step = StepsOf(moves_)[direction];
      // Going off the top or the left wraps round to a huge number.
      const size_t row =
          path_.back() / board_.columns + static_cast<size_t>(step.rows);
      const size_t column =
          path_.back() % board_.columns + static_cast<size_t>(step.columns);
      if (row < board_.rows && column < board_.columns &&
          Enter(row * board_.columns + column) && !meter.Visit())
        break;
    }
    return matched_ == spelling_.size();
  }

  const Path& path() const { return path_; }

 private:
  bool Enter(size_t cell) {
    const absl::string_view tile = tiles_[board_.tiles[cell]];
    if (visited_[cell] || tile.empty() ||
        !absl::StartsWith(spelling_.substr(matched_), tile))
      return false;
    visited_[cell] = true;
    matched_ += tile.size();
    path_.push_back(static_cast<uint32_t>(cell));
    tried_.push_back(0);
    return true;
  }

  void Leave() {
    visited_[path_.back()] = false;
    matched_ -= tiles_[board_.tiles[path_.back()]].size();
    path_.pop_back();
    tried_.pop_back();
  }

  const Board& board_;
  const TileSpellings& tiles_;
  Moves moves_;
  absl::string_view spelling_;
  std::vector<bool> visited_;
  size_t matched_ = 0;
  Path path_;
  std::vector<size_t>
      tried_;  // How many directions, from each cell of the path.
};

}  // namespace

std::optional<Path> FindNaively(const Board& board, const TileSpellings& tiles,
                                Moves moves, absl::string_view spelling,
                                Meter& meter) {
  NaiveSearch search(board, tiles, moves, spelling);
  for (size_t start = 0; start < board.tiles.size() && !spelling.empty() &&
                         meter.Visit() && !meter.gave_up();
       ++start) {
    if (search.From(start, meter)) return search.path();
  }
  return std::nullopt;
}

}  // namespace bitsolve::words

// A board laid out for searching, inside a border.
#ifndef BITSOLVE_BITBOARD_WORDS_FIELD_H_
#define BITSOLVE_BITBOARD_WORDS_FIELD_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bitsolve/core/words/alphabet.h"
#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

// A "place" numbers the cells and the border together, so no step needs a test
// for the edge.
class Field {
 public:
  // The board and the spellings must outlive their use here.
  void Lay(const Board& board, const TileSpellings& tiles, Moves moves);

  const Board& board() const { return *board_; }
  bool straight() const { return straight_; }

  // What to add to a place for each move. The additions may wrap round.
  std::span<const uint32_t> steps() const {
    return std::span(steps_).first(step_count_);
  }

  size_t places() const { return (board_->rows + 2) * width_; }
  uint32_t PlaceOf(size_t row, size_t column) const {
    return static_cast<uint32_t>((row + 1) * width_ + column + 1);
  }
  uint32_t CellOf(uint32_t place) const {
    return static_cast<uint32_t>((place / width_ - 1) * board_->columns +
                                 place % width_ - 1);
  }

  // Requires a place that is not on the border.
  absl::string_view SpellingAt(uint32_t place) const {
    return (*tiles_)[board_->tiles[CellOf(place)]];
  }

  // Calls `visit(place, spelling)` on each cell that a word can use.
  template <class Visit>
  void ForEachTile(const Visit& visit) const {
    const Tile* tile = board_->tiles.data();
    for (size_t row = 0; row < board_->rows; ++row) {
      for (size_t column = 0; column < board_->columns; ++column) {
        const absl::string_view spelling = (*tiles_)[*tile++];
        if (!spelling.empty()) visit(PlaceOf(row, column), spelling);
      }
    }
  }

  // How often each letter is on the board.
  using LetterCounts = std::array<uint32_t, 256>;
  LetterCounts CountLetters() const;

 private:
  const Board* board_ = nullptr;
  const TileSpellings* tiles_ = nullptr;
  size_t width_ = 0;
  bool straight_ = false;
  std::array<uint32_t, 8> steps_{};
  size_t step_count_ = 0;
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_BITBOARD_WORDS_FIELD_H_

#include "bitsolve/bitboard/words/small_board.h"

#include <utility>

#include "bitsolve/core/words/word_list.h"

namespace bitsolve::words {

bool SmallBoard::Lay(const Board& board, const TileSpellings& tiles,
                     Moves moves) {
  const size_t cells = board.tiles.size();
  if (cells > kMaxCells) return false;
  if (board.rows != rows_ || board.columns != columns_ || moves != moves_)
    SetShape(board, moves);
  next = neighbours_;
  cells_with = {};
  starts = tails = 0;
  const auto place = [&](size_t cell, char spelled) {
    const auto letter = static_cast<uint8_t>(spelled);
    if (letter >= WordList::kCommonLetters) return false;
    cells_with[letter] |= uint32_t{1} << cell;
    letters_below[cell] = (uint32_t{1} << letter) - 1;
    return true;
  };
  size_t spare = cells;
  const Tile* const tile = board.tiles.data();
  for (size_t cell = 0; cell < cells; ++cell) {
    const absl::string_view spelling = tiles[tile[cell]];
    if (spelling.empty()) continue;
    if (!place(cell, spelling[0])) return false;
    starts |= uint32_t{1} << cell;
    for (size_t i = 1, last = cell; i < spelling.size(); ++i, last = spare++) {
      if (spare == kMaxCells || !place(spare, spelling[i])) return false;
      tails |= uint32_t{1} << spare;
      next[spare] = std::exchange(next[last], uint32_t{1} << spare);
    }
  }
  return true;
}

void SmallBoard::SetShape(const Board& board, Moves moves) {
  rows_ = board.rows;
  columns_ = board.columns;
  moves_ = moves;
  neighbours_ = {};
  for (size_t cell = 0; cell < rows_ * columns_; ++cell) {
    for (const Step step : StepsOf(moves)) {
      // Going off the top or the left wraps round to a huge number.
      const size_t row = cell / columns_ + static_cast<size_t>(step.rows);
      const size_t column = cell % columns_ + static_cast<size_t>(step.columns);
      if (row < rows_ && column < columns_)
        neighbours_[cell] |= uint32_t{1} << (row * columns_ + column);
    }
  }
}

}  // namespace bitsolve::words

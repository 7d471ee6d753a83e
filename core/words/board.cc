#include "bitsolve/core/words/board.h"

#include <algorithm>

#include "bitsolve/core/words/letters.h"

namespace bitsolve::words {

std::string Board::TextOf(Tile tile) const {
  if (tile >= kFirstOtherTile) return others[tile - kFirstOtherTile];
  return tile == kQu ? "qu" : std::string(1, static_cast<char>(tile));
}

std::string Board::ToString() const {
  const bool spaced = std::ranges::any_of(others, [](const std::string& text) {
    return SplitLetters(text).size() > 1;
  });
  std::string text;
  for (size_t cell = 0; cell < tiles.size(); ++cell) {
    if (cell > 0 && (spaced || cell % columns == 0))
      text += cell % columns == 0 ? '/' : ' ';
    text += tiles[cell] == kQu ? "q" : TextOf(tiles[cell]);
  }
  return text;
}

}  // namespace bitsolve::words

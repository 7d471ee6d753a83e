#include "bitsolve/bitboard/words/field.h"

namespace bitsolve::words {

void Field::Lay(const Board& board, const TileSpellings& tiles, Moves moves) {
  board_ = &board;
  tiles_ = &tiles;
  width_ = board.columns + 2;
  straight_ = moves == Moves::kStraight;
  step_count_ = 0;
  for (const Step step : StepsOf(moves)) {
    steps_[step_count_++] = static_cast<uint32_t>(
        step.rows * static_cast<int>(width_) + step.columns);
  }
}

Field::LetterCounts Field::CountLetters() const {
  LetterCounts counts{};
  ForEachTile([&](uint32_t /*place*/, absl::string_view spelling) {
    for (const char letter : spelling) ++counts[static_cast<uint8_t>(letter)];
  });
  return counts;
}

}  // namespace bitsolve::words

// Draws a board and its words for a person.
#ifndef BITSOLVE_CORE_WORDS_DRAWING_H_
#define BITSOLVE_CORE_WORDS_DRAWING_H_

#include <span>
#include <string>

#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

// The tiles in capitals. If `words` have paths, only the tiles on those are.
// `bold` allows a terminal's escape codes.
std::string DrawText(const Board& board, std::span<const FoundWord> words,
                     bool bold);

// The words in groups by length, the longest first, and their score.
std::string DrawScoreSheet(std::span<const FoundWord> words);

// The board with each word's path, and a key.
std::string DrawSvg(const Board& board, std::span<const FoundWord> words);

// Such as "0,1 1,1", rows first.
std::string PathText(const Board& board, const Path& path);

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_DRAWING_H_

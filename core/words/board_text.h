// Makes a board from the rows that were read for it.
#ifndef BITSOLVE_CORE_WORDS_BOARD_TEXT_H_
#define BITSOLVE_CORE_WORDS_BOARD_TEXT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

struct Size {
  size_t rows = 0;
  size_t columns = 0;
};

struct BoardRules {
  // In Boggle a long line is a packed board; in a word search it is one row,
  // and may hold digits.
  bool boggle = true;
  bool plain_q = false;  // Otherwise, in Boggle, "q" is the tile "Qu".
  std::optional<Size> size = {};
};

struct RowText {
  uint64_t line = 0;
  std::string text;     // Normalized.
  bool spaced = false;  // If so, there is one space between each two cells.
};

// The board that a packed line of this many letters fills, if any.
std::optional<Size> PackedSize(size_t letters, const BoardRules& rules);

// `size`, if known, must be met. An error's message starts with its place.
absl::Status BuildBoard(std::span<const RowText> rows, std::optional<Size> size,
                        const BoardRules& rules, Board& board);

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_BOARD_TEXT_H_

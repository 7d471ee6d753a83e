// A board of up to 32 letters, whose sets of cells are words.
#ifndef BITSOLVE_BITBOARD_WORDS_SMALL_BOARD_H_
#define BITSOLVE_BITBOARD_WORDS_SMALL_BOARD_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "bitsolve/core/words/alphabet.h"
#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

// A tile of several letters is a chain of cells: its own, and for each later
// letter a "tail" cell that only the one before leads to.
struct SmallBoard {
  static constexpr size_t kMaxCells = 32;

  // Returns false if the board does not fit, or has a letter that is not
  // common.
  bool Lay(const Board& board, const TileSpellings& tiles, Moves moves);

  alignas(64) std::array<uint32_t,
                         kMaxCells> next{};  // By cell: the cells one move on.
  alignas(64) std::array<
      uint32_t, kMaxCells> letters_below{};  // By cell: those before its own.
  alignas(64) std::array<uint32_t, 32> cells_with{};  // By letter.
  uint32_t starts = 0;
  uint32_t tails = 0;

 private:
  void SetShape(const Board& board, Moves moves);

  std::array<uint32_t, kMaxCells> neighbours_{};
  size_t rows_ = 0;
  size_t columns_ = 0;
  Moves moves_ = Moves::kEight;
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_BITBOARD_WORDS_SMALL_BOARD_H_

// A grid of tiles, and the ways to move on it.
#ifndef BITSOLVE_CORE_WORDS_BOARD_H_
#define BITSOLVE_CORE_WORDS_BOARD_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"

namespace bitsolve::words {

inline constexpr size_t kMaxSide = 4096;

// A lower-case ASCII letter or digit stands for itself.
using Tile = uint16_t;
inline constexpr Tile kHole = '.';
inline constexpr Tile kQu = 'Q';
inline constexpr Tile kFirstOtherTile = 128;

struct Board {
  // In lower case; "." for a hole.
  std::string TextOf(Tile tile) const;

  // Packed rows with '/' between them, or spaced ones if a tile needs that.
  std::string ToString() const;

  size_t rows = 0;
  size_t columns = 0;
  absl::InlinedVector<Tile, 32> tiles = {};  // Row by row.
  std::vector<std::string> others = {};  // The text of kFirstOtherTile and up.
};

// The cells of a word, each as row * columns + column.
using Path = std::vector<uint32_t>;

enum class Moves {
  kFour,      // Up, down, left and right.
  kEight,     // Diagonally too.
  kStraight,  // In any one of the eight directions.
};

struct Step {
  int rows;
  int columns;
};

// In the order of the cells that they reach.
inline std::span<const Step> StepsOf(Moves moves) {
  static constexpr std::array<Step, 4> kFour = {
      {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
  static constexpr std::array<Step, 8> kEight = {
      {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  return moves == Moves::kFour ? std::span<const Step>(kFour) : kEight;
}

// What a word of this many letters scores in Boggle.
constexpr uint32_t Points(size_t letters) {
  constexpr std::array<uint32_t, 9> kPoints = {0, 0, 0, 1, 1, 2, 3, 5, 11};
  return kPoints[letters < 8 ? letters : 8];
}

struct Score {
  bool operator==(const Score&) const = default;

  uint64_t points = 0;
  uint64_t words = 0;
};

struct FoundWord {
  std::string word;
  size_t letters = 0;
  Path path = {};
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_BOARD_H_

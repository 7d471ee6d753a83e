// Scores small boards by a breadth-first search of the trie, on vectors.
#ifndef BITSOLVE_BITBOARD_WORDS_FRONTIER_H_
#define BITSOLVE_BITBOARD_WORDS_FRONTIER_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bitsolve/bitboard/words/trie.h"
#include "bitsolve/core/isa.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

struct BoardJob {
  const Board* board = nullptr;
  std::vector<uint32_t>* nodes =
      nullptr;  // If not null, the words found are added.

  // Not if the board has more than 32 letters, or a rare one, or so many paths
  // that only a search that drops found words can end.
  bool finished = false;
  Score score = {};
};

// Holds one thread's tables. A node is a path whose letters start a word.
class Frontier {
 public:
  virtual ~Frontier() = default;

  // Requires moves other than kStraight.
  virtual void Try(std::span<BoardJob> jobs, Moves moves, Meter& meter) = 0;
};

// Requires an `isa` that the CPU supports.
std::unique_ptr<Frontier> NewFrontier(Isa isa, const Trie& trie,
                                      const Alphabet& alphabet);

}  // namespace bitsolve::words

#endif  // BITSOLVE_BITBOARD_WORDS_FRONTIER_H_

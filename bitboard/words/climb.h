// Looks for high-scoring Boggle boards by simulated annealing.
#ifndef BITSOLVE_BITBOARD_WORDS_CLIMB_H_
#define BITSOLVE_BITBOARD_WORDS_CLIMB_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "bitsolve/bitboard/words/frontier.h"
#include "bitsolve/core/random.h"
#include "bitsolve/core/words/board_text.h"

namespace bitsolve::words {

// The best few boards, distinct up to turning and mirroring.
class BestBoards {
 public:
  struct Entry {
    uint64_t points;
    Board board;  // Of its images, the one whose tiles come first.
  };

  explicit BestBoards(size_t capacity) : capacity_(capacity) {}

  void Offer(uint64_t points, const Board& board);

  // The best first.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  size_t capacity_;
  std::vector<Entry> entries_;
};

// The tiles that a climb may use, each as often as it should be tried.
struct TileBag {
  TileBag(const WordList& list, bool plain_q);

  std::vector<Tile> tiles;
  std::vector<std::string> others;
};

// Scores the job. Returns false if it had to give up.
using ScoreBoard = absl::FunctionRef<bool(BoardJob&)>;

// One climb from a random board, offering `best` every board that it scores.
// Returns false if `score` gave up.
bool Climb(Size size, const TileBag& bag, Random random, ScoreBoard score,
           BestBoards& best);

}  // namespace bitsolve::words

#endif  // BITSOLVE_BITBOARD_WORDS_CLIMB_H_

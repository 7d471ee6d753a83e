// Boggle: the words of a board, its score, and the search for the best boards.
//
//   auto dictionary = bitsolve::words::Dictionary::Read(text);
//   auto board = bitsolve::words::ParseBoard("perslatgsineters");
//   auto solved = bitsolve::boggle::Solve(*dictionary, *board);
#ifndef BITSOLVE_API_BOGGLE_H_
#define BITSOLVE_API_BOGGLE_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bitsolve/api/stream.h"
#include "bitsolve/api/words.h"

namespace bitsolve::boggle {

using words::Board;
using words::Dictionary;
using words::Score;

inline absl::StatusOr<words::Words> Solve(const Dictionary& dictionary,
                                          const Board& board,
                                          bool paths = false,
                                          const Options& options = {}) {
  return words::FindAll(dictionary, board, words::Moves::kEight, paths,
                        options);
}

// There must be a score for each board.
absl::StatusOr<Stats> ScoreAll(const Dictionary& dictionary,
                               std::span<const Board> boards,
                               std::span<Score> scores,
                               const Options& options = {});

// Writes "SCORE WORDS" for each board. Input with none is a NotFound error.
absl::StatusOr<StreamResult> ScoreText(const Dictionary& dictionary,
                                       Source boards,
                                       const words::BoardRules& rules,
                                       const Sink& sink,
                                       const Options& options = {});

struct Goal {
  static constexpr size_t kMaxCells = 100;
  static constexpr size_t kMaxTop = 10000;

  words::Size size = {4, 4};
  bool plain_q = false;
  size_t top = 1;  // How many boards to give.
  std::optional<uint64_t> target =
      {};  // Ends with the first climb that reaches it.
  std::optional<uint64_t> restarts =
      {};  // By default 32, or no end with a target.
};

struct Best {
  struct Entry {
    uint64_t points;
    Board board;
  };

  std::vector<Entry> boards;  // The best first, distinct up to symmetry.
  uint64_t climbs = 0;
  absl::Status ended;  // Why it was stopped early, with the best so far.
  Stats stats;
};

// With `options.seed`, the result depends on nothing else.
absl::StatusOr<Best> Optimize(const Dictionary& dictionary, const Goal& goal,
                              const Options& options = {});

}  // namespace bitsolve::boggle

#endif  // BITSOLVE_API_BOGGLE_H_

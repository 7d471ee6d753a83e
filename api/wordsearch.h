// Word search: where given words are in a grid, or which of a list's are there.
#ifndef BITSOLVE_API_WORDSEARCH_H_
#define BITSOLVE_API_WORDSEARCH_H_

#include <span>
#include <string>

#include "bitsolve/api/words.h"

namespace bitsolve::wordsearch {

using words::Moves;

inline absl::StatusOr<words::Board> ParseGrid(absl::string_view text) {
  return words::ParseBoard(text, {.boggle = false});
}

// An entry for each word, in order, with an empty path if it is not there.
absl::StatusOr<words::Words> Solve(const words::Board& grid,
                                   std::span<const std::string> wanted,
                                   Moves moves = Moves::kFour,
                                   bool fold_accents = false,
                                   const Options& options = {});

// To find words of any length, read the dictionary with a `min_length` of 1.
inline absl::StatusOr<words::Words> List(const words::Dictionary& dictionary,
                                         const words::Board& grid,
                                         Moves moves = Moves::kFour,
                                         const Options& options = {}) {
  return words::FindAll(dictionary, grid, moves, false, options);
}

}  // namespace bitsolve::wordsearch

#endif  // BITSOLVE_API_WORDSEARCH_H_

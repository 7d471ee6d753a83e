// The depth-first search of a board and a trie together, for any size and
// moves.
#ifndef BITSOLVE_BITBOARD_WORDS_TRIE_SEARCH_H_
#define BITSOLVE_BITBOARD_WORDS_TRIE_SEARCH_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "bitsolve/bitboard/words/field.h"
#include "bitsolve/bitboard/words/trie.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::words {

struct TrieFind {
  uint32_t node;
  Path path;  // Empty unless paths were asked for.
};

// Holds one thread's copy of the trie, from which it drops each branch whose
// words are all found. A node is a path that is worth extending.
class TrieSearch {
 public:
  virtual ~TrieSearch() = default;

  // Forgets the last board's words. The field must outlive the search of it.
  virtual void Start(const Field& field, bool paths) = 0;

  // Appends the words that start in this row and have not been found before.
  // Each has the path whose cells come first.
  virtual void SearchRow(size_t row, std::vector<TrieFind>& finds,
                         Meter& meter) = 0;

  // Stops looking for a word that was found elsewhere.
  virtual void Retire(uint32_t node) = 0;
};

std::unique_ptr<TrieSearch> NewTrieSearch(const Trie& trie, size_t letters);

}  // namespace bitsolve::words

#endif  // BITSOLVE_BITBOARD_WORDS_TRIE_SEARCH_H_

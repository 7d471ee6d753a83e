// A read-only trie of a word list, eight bytes a node, that threads share.
#ifndef BITSOLVE_BITBOARD_WORDS_TRIE_H_
#define BITSOLVE_BITBOARD_WORDS_TRIE_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bitsolve/core/words/word_list.h"

namespace bitsolve::words {

// Nodes lie in level order, so a node's children are adjacent, and the child
// for a letter is first_child + popcount(letters below that letter).
class Trie {
 public:
  // Longer words are left out, and must be looked for one by one.
  static constexpr size_t kMaxLength = 64;

  static constexpr int kScoreShift = WordList::kCommonLetters;

  struct Node {
    // Bits 0-27: the common letters that have a child.
    // Bits 28-31: 0, or one more than the points of the word that ends here.
    uint32_t letters;
    uint32_t first_child;
  };

  explicit Trie(const WordList& list);

  std::span<const Node> nodes() const { return nodes_; }

  // The numbers in the list of the words that were left out.
  std::span<const size_t> long_words() const { return long_words_; }

  // All the letters that have a child.
  uint64_t Letters(uint32_t node) const {
    const uint64_t common =
        nodes_[node].letters & ((uint32_t{1} << kScoreShift) - 1);
    return rare_.empty() ? common : common | rare_[node];
  }

  bool IsWord(uint32_t node) const {
    return nodes_[node].letters >> kScoreShift != 0;
  }
  uint32_t PointsOf(uint32_t word) const {
    return (nodes_[word].letters >> kScoreShift) - 1;
  }

  struct Link {
    uint32_t parent;
    int letter;
  };

  // Requires a node other than the root, which is 0.
  Link LinkOf(uint32_t node) const;

  std::string SpellingOf(uint32_t node) const;

 private:
  std::vector<Node> nodes_;
  std::vector<uint64_t>
      rare_;  // The other letters of each node, if there are any.
  std::vector<size_t> long_words_;
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_BITBOARD_WORDS_TRIE_H_

#include "bitsolve/bitboard/words/trie.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "bitsolve/core/bits.h"

namespace bitsolve::words {

Trie::Trie(const WordList& list) {
  // A word adds a node on each level past what it shares with the one before.
  std::vector<uint8_t> shared(list.size());
  std::array<uint32_t, kMaxLength + 2> changes =
      {};  // In size, from level to level.
  absl::string_view previous;
  for (size_t i = 0; i < list.size(); ++i) {
    const absl::string_view word = list[i];
    if (word.size() > kMaxLength) {
      long_words_.push_back(i);
      continue;
    }
    shared[i] = static_cast<uint8_t>(std::ranges::mismatch(word, previous).in1 -
                                     word.begin());
    ++changes[shared[i] + 1U];
    --changes[word.size() + 1];
    previous = word;
  }
  std::array<uint32_t, kMaxLength + 2> next = {
      1, 1};  // Each level's next new node.
  for (uint32_t level = 1, size = 0; level <= kMaxLength; ++level) {
    size += changes[level];
    next[level + 1] = next[level] + size;
  }
  nodes_.resize(next.back());
  nodes_[0].first_child = 1;
  if (list.alphabet().size() > WordList::kCommonLetters)
    rare_.resize(nodes_.size());

  // Sorted words meet the nodes of each level in order, so they only append.
  for (size_t i = 0; i < list.size(); ++i) {
    const absl::string_view word = list[i];
    if (word.size() > kMaxLength) continue;
    uint32_t node = next[shared[i]] - 1;
    for (size_t level = shared[i] + 1U; level <= word.size(); ++level) {
      const auto letter = static_cast<uint8_t>(word[level - 1]);
      if (letter < WordList::kCommonLetters) {
        nodes_[node].letters |= uint32_t{1} << letter;
      } else {
        rare_[node] |= uint64_t{1} << letter;
      }
      node = next[level]++;
      nodes_[node].first_child = next[level + 1];
    }
    nodes_[node].letters |= (Points(word.size()) + 1) << kScoreShift;
  }
}

Trie::Link Trie::LinkOf(uint32_t node) const {
  const auto after =
      std::ranges::upper_bound(nodes_, node, {}, &Node::first_child);
  const auto parent = static_cast<uint32_t>(after - nodes_.begin() - 1);
  uint64_t letters = Letters(parent);
  for (uint32_t child = nodes_[parent].first_child; child < node; ++child)
    letters = WithoutLowestBit(letters);
  return {parent, std::countr_zero(letters)};
}

std::string Trie::SpellingOf(uint32_t node) const {
  std::string spelling;
  while (node != 0) {
    const Link link = LinkOf(node);
    spelling += static_cast<char>(link.letter);
    node = link.parent;
  }
  std::ranges::reverse(spelling);
  return spelling;
}

}  // namespace bitsolve::words

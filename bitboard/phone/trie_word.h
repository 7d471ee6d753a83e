// The words of a list that some keys spell, for the search template.
#ifndef BITSOLVE_BITBOARD_PHONE_TRIE_WORD_H_
#define BITSOLVE_BITBOARD_PHONE_TRIE_WORD_H_

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "bitsolve/bitboard/words/trie.h"
#include "bitsolve/core/phone/textbook.h"

namespace bitsolve::phone {

// The start of a word of the trie. All that it is given must outlive it.
class TrieWord {
 public:
  using Choice = char;

  TrieWord(const Keys& keys, const words::Trie& trie,
           const words::Alphabet& alphabet)
      : word_(keys), trie_(&trie) {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      const std::string number = alphabet.Spell({&letter, 1});
      if (!number.empty()) bits_[Index(letter)] = uint64_t{1} << number[0];
    }
  }

  bool Complete() const {
    return word_.Complete() && trie_->IsWord(nodes_.back());
  }

  absl::InlinedVector<char, 4> Choices() const {
    absl::InlinedVector<char, 4> letters;
    if (word_.Complete()) return letters;
    for (const char letter : word_.Choices()) {
      if ((trie_->Letters(nodes_.back()) & bits_[Index(letter)]) != 0)
        letters.push_back(letter);
    }
    return letters;
  }

  void Apply(char letter) {
    const uint32_t node = nodes_.back();
    const uint64_t before = trie_->Letters(node) & (bits_[Index(letter)] - 1);
    nodes_.push_back(trie_->nodes()[node].first_child +
                     static_cast<uint32_t>(std::popcount(before)));
    word_.Apply(letter);
  }

  void Undo(char letter) {
    nodes_.pop_back();
    word_.Undo(letter);
  }

  static std::string Describe(char letter) { return Word::Describe(letter); }
  absl::string_view line() const { return word_.line(); }

 private:
  static size_t Index(char letter) { return static_cast<size_t>(letter - 'a'); }

  Word word_;
  const words::Trie* trie_;
  std::array<uint64_t, 26> bits_{};  // Of each letter in the trie's sets.
  std::vector<uint32_t> nodes_ = {0};
};

}  // namespace bitsolve::phone

#endif  // BITSOLVE_BITBOARD_PHONE_TRIE_WORD_H_

// Numbers the letters of some words, so that a search compares bytes.
#ifndef BITSOLVE_CORE_WORDS_ALPHABET_H_
#define BITSOLVE_CORE_WORDS_ALPHABET_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

// A "spelling" is a string of letters' numbers.
class Alphabet {
 public:
  static constexpr size_t kMaxLetters = 255;

  explicit Alphabet(bool fold_accents) : fold_(fold_accents) {}

  size_t size() const { return letters_.size(); }

  // The number of a normalized letter, which is added if it is new. Nothing if
  // the alphabet is full.
  std::optional<uint8_t> Add(absl::string_view letter);

  // Empty if the text has a letter that the alphabet lacks.
  std::string Spell(absl::string_view text) const;

  std::string TextOf(absl::string_view spelling) const;

 private:
  bool fold_;
  std::vector<std::string> letters_;
  absl::flat_hash_map<std::string, uint8_t> numbers_;
};

// The spellings of a board's tiles: empty for one that no word can use.
class TileSpellings {
 public:
  explicit TileSpellings(const Alphabet& alphabet);

  // Costs nothing for a board of ASCII letters.
  void Read(const Board& board) {
    spellings_.resize(kFirstOtherTile);
    for (const std::string& text : board.others)
      spellings_.push_back(alphabet_->Spell(text));
  }

  absl::string_view operator[](Tile tile) const { return spellings_[tile]; }

 private:
  const Alphabet* alphabet_;
  std::vector<std::string> spellings_;
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_ALPHABET_H_

#include "bitsolve/core/words/alphabet.h"

#include "absl/strings/ascii.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::words {

std::optional<uint8_t> Alphabet::Add(absl::string_view letter) {
  if (const auto known = numbers_.find(letter); known != numbers_.end())
    return known->second;
  if (size() == kMaxLetters) return std::nullopt;
  const auto number = static_cast<uint8_t>(size());
  numbers_.emplace(letters_.emplace_back(letter), number);
  return number;
}

std::string Alphabet::Spell(absl::string_view text) const {
  const std::string normalized = Normalize(text, fold_).value_or("");
  std::string spelling;
  for (const absl::string_view letter : SplitLetters(normalized)) {
    const auto known = numbers_.find(letter);
    if (known == numbers_.end()) return "";
    spelling += static_cast<char>(known->second);
  }
  return spelling;
}

std::string Alphabet::TextOf(absl::string_view spelling) const {
  std::string text;
  for (const char number : spelling)
    text += letters_[static_cast<uint8_t>(number)];
  return text;
}

TileSpellings::TileSpellings(const Alphabet& alphabet)
    : alphabet_(&alphabet), spellings_(kFirstOtherTile) {
  for (Tile tile = 0; tile < kFirstOtherTile; ++tile) {
    if (absl::ascii_isalnum(static_cast<uint8_t>(tile)))
      spellings_[tile] = alphabet.Spell(Board().TextOf(tile));
  }
}

}  // namespace bitsolve::words

#include "bitsolve/bitboard/words/single_word.h"

#include <algorithm>

#include "absl/strings/match.h"

namespace bitsolve::words {

SingleWordSearch::SingleWordSearch(const Field& field)
    : field_(field),
      counts_(field.CountLetters()),
      cells_(field.places(), kClosed) {
  field.ForEachTile([&](uint32_t place, absl::string_view spelling) {
    cells_[place] = spelling.size() > 1 ? kSeveralLetters
                                        : static_cast<uint8_t>(spelling[0]);
  });
}

std::optional<Path> SingleWordSearch::Find(absl::string_view spelling,
                                           Meter& meter) {
  Field::LetterCounts left = counts_;
  for (const char letter : spelling) {
    if (left[static_cast<uint8_t>(letter)]-- == 0) return std::nullopt;
  }
  if (spelling.empty() || meter.gave_up()) return std::nullopt;
  word_ = spelling;
  const auto rarity = [&](char letter) {
    return counts_[static_cast<uint8_t>(letter)];
  };
  backwards_ = std::ranges::lexicographical_compare(
      spelling.rbegin(), spelling.rend(), spelling.begin(), spelling.end(), {},
      rarity, rarity);
  const uint16_t first =
      static_cast<uint8_t>(backwards_ ? spelling.back() : spelling.front());
  std::optional<Path> found;
  for (uint32_t place = 0;
       place < cells_.size() && !found.has_value() && !meter.gave_up();
       ++place) {
    if ((cells_[place] != first && cells_[place] != kSeveralLetters) ||
        !From(place, meter))
      continue;
    found.emplace();
    for (const Frame& frame : path_)
      found->push_back(field_.CellOf(frame.place));
    if (backwards_) std::ranges::reverse(*found);
  }
  while (!path_.empty()) Leave();
  return found;
}

bool SingleWordSearch::From(uint32_t start, Meter& meter) {
  const auto steps = static_cast<uint8_t>(field_.steps().size());
  if (!Enter(start, 0, steps) || !meter.Visit()) return false;
  while (!path_.empty() && path_.back().matched < word_.size()) {
    Frame& last = path_.back();
    if (last.next_step == last.end_step) {
      Leave();
      continue;
    }
    const uint8_t step = last.next_step++;
    const uint32_t place = last.place + field_.steps()[step];
    const bool entered = field_.straight() ? Enter(place, step, step + 1)
                                           : Enter(place, 0, steps);
    if (entered && !meter.Visit()) return false;
  }
  return !path_.empty();
}

bool SingleWordSearch::Enter(uint32_t place, uint8_t first_step,
                             uint8_t end_step) {
  const size_t matched = path_.empty() ? 0 : path_.back().matched;
  const absl::string_view rest = backwards_
                                     ? word_.substr(0, word_.size() - matched)
                                     : word_.substr(matched);
  size_t letters = 1;
  if (cells_[place] == kSeveralLetters) {
    const absl::string_view tile = field_.SpellingAt(place);
    if (!(backwards_ ? absl::EndsWith(rest, tile)
                     : absl::StartsWith(rest, tile)))
      return false;
    letters = tile.size();
  } else if (cells_[place] !=
             static_cast<uint8_t>(backwards_ ? rest.back() : rest.front())) {
    return false;
  }
  cells_[place] ^= kClosed;
  path_.push_back(
      {place, static_cast<uint32_t>(matched + letters), first_step, end_step});
  return true;
}

void SingleWordSearch::Leave() {
  cells_[path_.back().place] ^= kClosed;
  path_.pop_back();
}

}  // namespace bitsolve::words

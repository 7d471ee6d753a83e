// Looks for words one at a time, however long.
#ifndef BITSOLVE_BITBOARD_WORDS_SINGLE_WORD_H_
#define BITSOLVE_BITBOARD_WORDS_SINGLE_WORD_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/strings/string_view.h"
#include "bitsolve/bitboard/words/field.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::words {

// Gives up on a word that needs more of a letter than the board has, and starts
// from the end whose letters are rarer.
class SingleWordSearch {
 public:
  explicit SingleWordSearch(const Field& field);

  // Nothing also if the meter gave up. A node is a cell added to a path.
  std::optional<Path> Find(absl::string_view spelling, Meter& meter);

 private:
  static constexpr uint16_t kClosed =
      0x100;  // The border, a hole, or in the path.
  static constexpr uint16_t kSeveralLetters = 0x200;

  struct Frame {
    uint32_t place;
    uint32_t matched;  // Letters, with this cell's.
    uint8_t next_step;
    uint8_t end_step;
  };

  bool From(uint32_t start, Meter& meter);

  // Adds the cell to the path, if it has the next letters.
  bool Enter(uint32_t place, uint8_t first_step, uint8_t end_step);

  void Leave();

  const Field& field_;
  Field::LetterCounts counts_;
  std::vector<uint16_t>
      cells_;  // By place: its first letter, and the flags above.
  absl::string_view word_;
  bool backwards_ = false;
  std::vector<Frame> path_;
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_BITBOARD_WORDS_SINGLE_WORD_H_

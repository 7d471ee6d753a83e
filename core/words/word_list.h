// Reads a list of words, and takes its alphabet from them.
#ifndef BITSOLVE_CORE_WORDS_WORD_LIST_H_
#define BITSOLVE_CORE_WORDS_WORD_LIST_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/words/alphabet.h"
#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

struct ListRules {
  size_t min_length = 3;
  bool fold_accents = false;
  bool skip_names = false;  // Words that start with a capital.

  // Leaves out words with a letter that this board lacks, which makes reading
  // several times faster. The list is then good for this board alone.
  const Board* only_for = nullptr;
};

// How many entries were kept, and how many left out for each reason.
struct ListCounts {
  uint64_t words = 0;
  uint64_t duplicates = 0;
  uint64_t too_short = 0;
  uint64_t not_letters =
      0;  // With an apostrophe, a hyphen, a digit or a space.
  uint64_t names = 0;
  uint64_t off_board = 0;
};

class WordList {
 public:
  static constexpr size_t kMaxLetters = 64;
  static constexpr size_t kMaxBytes = size_t{1} << 28;

  // The alphabet's first letters are this many of the commonest.
  static constexpr size_t kCommonLetters = 28;

  // A word a line, or the first field of a table's rows; or all on one line.
  static absl::StatusOr<WordList> Read(absl::string_view text,
                                       const ListRules& rules);

  const Alphabet& alphabet() const { return alphabet_; }
  const ListCounts& counts() const { return counts_; }

  // The spellings are distinct and in order.
  size_t size() const { return words_.size(); }
  absl::string_view operator[](size_t i) const { return View(words_[i]); }

 private:
  class Reader;

  struct Span {
    uint32_t begin;
    uint32_t size;
  };

  explicit WordList(bool fold_accents) : alphabet_(fold_accents) {}

  absl::string_view View(Span word) const {
    return {spellings_.data() + word.begin, word.size};
  }

  Alphabet alphabet_;
  ListCounts counts_;
  std::string spellings_;
  std::vector<Span> words_;
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_WORD_LIST_H_

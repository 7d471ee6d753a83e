// Balanced words of parentheses, as the textbook makes them.
#ifndef BITSOLVE_CORE_PARENS_TEXTBOOK_H_
#define BITSOLVE_CORE_PARENS_TEXTBOOK_H_

#include <cstddef>
#include <string>

#include "absl/strings/string_view.h"
#include "bitsolve/core/bits.h"
#include "bitsolve/core/line_output.h"

namespace bitsolve::parens {

void ListNaive(size_t pairs, Meter& meter, LineOutput& out);

// The start of a word, for the search template.
class Word {
 public:
  using Choice = int;  // 0 opens a pair, and 1 closes one.

  explicit Word(size_t pairs) : text_(2 * pairs, ')') {}

  // The rest of the text already closes all that is open.
  bool Complete() const { return 2 * opened_ == text_.size(); }

  Members<unsigned> Choices() const {
    return Members(2 * opened_ > length_ ? 3U : 1U);
  }

  void Apply(int choice) {
    text_[length_++] = static_cast<char>('(' + choice);
    opened_ += choice == 0 ? 1 : 0;
  }

  void Undo(int choice) {
    text_[--length_] = ')';
    opened_ -= choice == 0 ? 1 : 0;
  }

  static std::string Describe(int choice) { return choice == 0 ? "(" : ")"; }

  absl::string_view line() const { return text_; }

 private:
  std::string text_;
  size_t length_ = 0;
  size_t opened_ = 0;
};

}  // namespace bitsolve::parens

#endif  // BITSOLVE_CORE_PARENS_TEXTBOOK_H_

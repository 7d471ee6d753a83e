// The letters of a telephone's keys, and the textbook's search through them.
#ifndef BITSOLVE_CORE_PHONE_TEXTBOOK_H_
#define BITSOLVE_CORE_PHONE_TEXTBOOK_H_

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/line_output.h"

namespace bitsolve::phone {

// The letters of each digit in turn.
using Keys = std::vector<absl::string_view>;

// Spaces, hyphens, dots and parentheses between the digits are passed over.
absl::StatusOr<Keys> KeysOf(absl::string_view digits);

// Adds the words for which `wanted` holds.
void ListNaive(const Keys& keys,
               absl::FunctionRef<bool(absl::string_view)> wanted, Meter& meter,
               LineOutput& out);

// The start of a word, for the search template.
class Word {
 public:
  using Choice = char;

  // `keys` must outlive all copies.
  explicit Word(const Keys& keys) : keys_(&keys) {}

  bool Complete() const { return text_.size() == keys_->size(); }
  absl::string_view Choices() const { return (*keys_)[text_.size()]; }
  void Apply(char letter) { text_.push_back(letter); }
  void Undo(char /*letter*/) { text_.pop_back(); }
  static std::string Describe(char letter) { return {letter}; }

  absl::string_view line() const { return text_; }

 private:
  const Keys* keys_;
  std::string text_;
};

}  // namespace bitsolve::phone

#endif  // BITSOLVE_CORE_PHONE_TEXTBOOK_H_

// Text as letters: one form for each, whatever its case or encoding.
#ifndef BITSOLVE_CORE_WORDS_LETTERS_H_
#define BITSOLVE_CORE_WORDS_LETTERS_H_

#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace bitsolve::words {

// Composed and in lower case, and without accents if `fold`. Nothing if the
// text is not UTF-8.
std::optional<std::string> Normalize(absl::string_view text, bool fold);

// Whether it has only a to z, and so is its own normal form.
bool ArePlainLetters(absl::string_view text);

// The letters of normalized text. Each is a character with its combining marks.
std::vector<absl::string_view> SplitLetters(absl::string_view text);

// Whether one of those is a letter, and not a digit, a space or a sign.
bool IsAlphabetic(absl::string_view letter);

bool StartsWithCapital(absl::string_view text);

// A normalized tile with its first letter in upper case.
std::string Capitalized(absl::string_view tile);

// A normalized word as it is written: Greek has another sigma at the end.
std::string AsWritten(std::string word);

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_LETTERS_H_

#include "bitsolve/core/phone/textbook.h"

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"

namespace bitsolve::phone {
namespace {

bool Extend(const Keys& keys, std::string& word,
            absl::FunctionRef<bool(absl::string_view)> wanted, Meter& meter,
            LineOutput& out) {
  if (word.size() == keys.size()) return !wanted(word) || out.Add(word);
  for (const char letter : keys[word.size()]) {
    word.push_back(letter);
    if (!meter.Visit() || !Extend(keys, word, wanted, meter, out)) return false;
    word.pop_back();
  }
  return true;
}

}  // namespace

absl::StatusOr<Keys> KeysOf(absl::string_view digits) {
  constexpr std::array<absl::string_view, 8> kLetters = {
      "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
  Keys keys;
  for (size_t i = 0; i < digits.size(); ++i) {
    const char digit = digits[i];
    if (digit >= '2' && digit <= '9') {
      keys.push_back(kLetters[static_cast<size_t>(digit - '2')]);
    } else if (!absl::StrContains(" \t\r\n-.()\"", digit)) {
      return absl::InvalidArgumentError(absl::StrFormat(
          "column %d: '%c' has no letters; the digits are 2 to 9", i + 1,
          digit));
    }
  }
  return keys;
}

void ListNaive(const Keys& keys,
               absl::FunctionRef<bool(absl::string_view)> wanted, Meter& meter,
               LineOutput& out) {
  std::string word;
  Extend(keys, word, wanted, meter, out);
}

}  // namespace bitsolve::phone

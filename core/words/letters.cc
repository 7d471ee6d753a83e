#include "bitsolve/core/words/letters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"

namespace bitsolve::words {
namespace {

constexpr absl::string_view kSigma = "σ";

struct Character {
  int32_t code;
  size_t bytes;
};

Character FirstOf(absl::string_view text) {
  int32_t code = 0;
  const auto bytes = utf8proc_iterate(
      reinterpret_cast<const uint8_t*>(text.data()), std::ssize(text), &code);
  return {code, static_cast<size_t>(std::max<ptrdiff_t>(bytes, 1))};
}

bool IsMark(int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

// Full case folding would make two letters of the German sharp s.
int32_t Lower(int32_t code, void* /*context*/) {
  return code == U'ς' ? int32_t{U'σ'} : utf8proc_tolower(code);
}

}  // namespace

std::optional<std::string> Normalize(absl::string_view text, bool fold) {
  if (std::ranges::all_of(text, [](char c) {
        return absl::ascii_isascii(static_cast<uint8_t>(c));
      })) {
    return absl::AsciiStrToLower(text);
  }
  const int options =
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | (fold ? UTF8PROC_STRIPMARK : 0);
  uint8_t* bytes = nullptr;
  const auto size = utf8proc_map_custom(
      reinterpret_cast<const uint8_t*>(text.data()), std::ssize(text), &bytes,
      static_cast<utf8proc_option_t>(options), Lower, nullptr);
  const std::unique_ptr<uint8_t, decltype(&std::free)> owner(bytes, std::free);
  if (size == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
  if (size < 0) return std::nullopt;
  return std::string(reinterpret_cast<const char*>(bytes),
                     static_cast<size_t>(size));
}

bool ArePlainLetters(absl::string_view text) {
  uint8_t greatest = 0;
  for (const char c : text)
    greatest = std::max(greatest, static_cast<uint8_t>(c - 'a'));
  return greatest < 26;
}

std::vector<absl::string_view> SplitLetters(absl::string_view text) {
  std::vector<absl::string_view> letters;
  while (!text.empty()) {
    size_t bytes = FirstOf(text).bytes;
    while (bytes < text.size() && IsMark(FirstOf(text.substr(bytes)).code))
      bytes += FirstOf(text.substr(bytes)).bytes;
    letters.push_back(text.substr(0, bytes));
    text.remove_prefix(bytes);
  }
  return letters;
}

bool IsAlphabetic(absl::string_view letter) {
  const utf8proc_category_t category = utf8proc_category(FirstOf(letter).code);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool StartsWithCapital(absl::string_view text) {
  return !text.empty() &&
         utf8proc_category(FirstOf(text).code) == UTF8PROC_CATEGORY_LU;
}

std::string Capitalized(absl::string_view tile) {
  const Character first = FirstOf(tile);
  std::array<uint8_t, 4> bytes{};
  const auto size =
      utf8proc_encode_char(utf8proc_toupper(first.code), bytes.data());
  return std::string(bytes.begin(), bytes.begin() + size)
      .append(tile.data() + first.bytes, tile.size() - first.bytes);
}

std::string AsWritten(std::string word) {
  if (word.size() > kSigma.size() && absl::EndsWith(word, kSigma)) {
    word.replace(word.size() - kSigma.size(), kSigma.size(), "ς");
  }
  return word;
}

}  // namespace bitsolve::words

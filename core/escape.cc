#include "bitsolve/core/escape.h"

#include <utf8proc.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace bitsolve {

bool IsUtf8(absl::string_view text) {
  return utf8proc_decompose(reinterpret_cast<const uint8_t*>(text.data()),
                            std::ssize(text), nullptr, 0, UTF8PROC_STABLE) >= 0;
}

std::string Printable(absl::string_view text) {
  if (std::ranges::all_of(text, absl::ascii_isprint)) return std::string(text);
  std::string printable;
  while (!text.empty()) {
    int32_t code = 0;
    const auto read = utf8proc_iterate(
        reinterpret_cast<const uint8_t*>(text.data()), std::ssize(text), &code);
    const absl::string_view character =
        text.substr(0, read > 0 ? static_cast<size_t>(read) : 1);
    // Letters, marks, numbers, punctuation, symbols and spaces.
    const utf8proc_category_t category = utf8proc_category(code);
    const bool visible =
        category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ZS;
    absl::StrAppend(&printable, visible ? std::string(character)
                                        : absl::CHexEscape(character));
    text.remove_prefix(character.size());
  }
  return printable;
}

std::string JsonString(absl::string_view text) {
  return absl::StrCat(
      "\"",
      absl::StrReplaceAll(Printable(text), {{"\\", "\\\\"}, {"\"", "\\\""}}),
      "\"");
}

std::string XmlText(absl::string_view text) {
  return absl::StrReplaceAll(Printable(text),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
}

}  // namespace bitsolve

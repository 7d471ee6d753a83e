#include "bitsolve/core/escape.h"

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace bitsolve {

std::string Printable(absl::string_view text) {
  return absl::StrReplaceAll(absl::CHexEscape(text),
                             {{"\\'", "'"}, {"\\\"", "\""}});
}

std::string JsonString(absl::string_view text) {
  return absl::StrCat(
      "\"",
      absl::StrReplaceAll(Printable(text), {{"\\", "\\\\"}, {"\"", "\\\""}}),
      "\"");
}

}  // namespace bitsolve

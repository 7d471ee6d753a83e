// Keeps users' text from being taken for anything but text.
#ifndef BITSOLVE_CORE_ESCAPE_H_
#define BITSOLVE_CORE_ESCAPE_H_

#include <string>

#include "absl/strings/string_view.h"

namespace bitsolve {

bool IsUtf8(absl::string_view text);

// One line of UTF-8, with C's escapes for control characters and bad bytes.
std::string Printable(absl::string_view text);

// Printable(text) as a JSON string, with its quotes.
std::string JsonString(absl::string_view text);

// Printable(text) as the content of an XML element.
std::string XmlText(absl::string_view text);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_ESCAPE_H_

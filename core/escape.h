// Keeps users' text from being taken for anything but text.
#ifndef BITSOLVE_CORE_ESCAPE_H_
#define BITSOLVE_CORE_ESCAPE_H_

#include <string>

#include "absl/strings/string_view.h"

namespace bitsolve {

// One line of printable ASCII, with C's escapes for all other bytes.
std::string Printable(absl::string_view text);

// Printable(text) as a JSON string, with its quotes.
std::string JsonString(absl::string_view text);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_ESCAPE_H_

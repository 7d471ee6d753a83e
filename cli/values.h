// Reads the numbers and sizes that are typed on the command line.
#ifndef BITSOLVE_CLI_VALUES_H_
#define BITSOLVE_CLI_VALUES_H_

#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/stop.h"

namespace bitsolve::cli {

// In each, `name` is what the error message calls the value.

// "NAME must be WANTED, not 'TEXT'".
absl::Status MustBe(absl::string_view name, absl::string_view wanted,
                    absl::string_view text);

// A decimal number from `least` to `most`. "010" is ten.
absl::StatusOr<uint64_t> ParseNumber(absl::string_view name,
                                     absl::string_view text, uint64_t least,
                                     uint64_t most);

// A time above 0, such as "2" or "0.5".
absl::StatusOr<Seconds> ParseSeconds(absl::string_view name,
                                     absl::string_view text);

// Bytes, such as "4096", "512M" or "1.5 GiB". K, M, G and T are powers of 1024.
absl::StatusOr<uint64_t> ParseBytes(absl::string_view name,
                                    absl::string_view text);

// Keeps a parsed value, or returns its error.
template <class Parsed, class Stored>
absl::Status Store(const absl::StatusOr<Parsed>& parsed,
                   std::optional<Stored>& to) {
  if (parsed.ok()) to = static_cast<Stored>(*parsed);
  return parsed.status();
}

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_VALUES_H_

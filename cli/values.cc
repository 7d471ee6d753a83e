#include "bitsolve/cli/values.h"

#include <charconv>
#include <cmath>
#include <optional>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace bitsolve::cli {
namespace {

std::optional<double> ParsePositive(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || !std::isfinite(value) ||
      value <= 0) {
    return std::nullopt;
  }
  return value;
}

}  // namespace

absl::Status MustBe(absl::string_view name, absl::string_view wanted,
                    absl::string_view text) {
  return absl::InvalidArgumentError(
      absl::StrCat(name, " must be ", wanted, ", not '", text, "'"));
}

absl::StatusOr<uint64_t> ParseNumber(absl::string_view name,
                                     absl::string_view text, uint64_t least,
                                     uint64_t most) {
  uint64_t number = 0;
  if (!absl::SimpleAtoi(text, &number) || number < least || number > most) {
    return MustBe(
        name, absl::StrCat("a whole number from ", least, " to ", most), text);
  }
  return number;
}

absl::StatusOr<Seconds> ParseSeconds(absl::string_view name,
                                     absl::string_view text) {
  const std::optional<double> seconds = ParsePositive(text);
  if (!seconds.has_value())
    return MustBe(name, "a number of seconds above 0", text);
  return Seconds(*seconds);
}

absl::StatusOr<uint64_t> ParseBytes(absl::string_view name,
                                    absl::string_view text) {
  const std::string lower = absl::AsciiStrToLower(text);
  absl::string_view digits = lower;
  if (!absl::ConsumeSuffix(&digits, "ib")) absl::ConsumeSuffix(&digits, "b");
  int shift = 0;
  constexpr absl::string_view kPrefixes = "kmgt";
  if (!digits.empty() &&
      kPrefixes.find(digits.back()) != absl::string_view::npos) {
    shift = 10 * static_cast<int>(kPrefixes.find(digits.back()) + 1);
    digits.remove_suffix(1);
  }
  const double bytes = std::ldexp(ParsePositive(digits).value_or(0), shift);
  if (bytes < 1 || bytes >= std::ldexp(1, 64)) {
    return MustBe(name, "a size such as 512M or 4G", text);
  }
  return static_cast<uint64_t>(bytes);
}

}  // namespace bitsolve::cli

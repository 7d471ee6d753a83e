#include "bitsolve/core/fields.h"

#include <array>
#include <cstdint>
#include <utility>

#include "absl/strings/match.h"

namespace bitsolve {
namespace {

enum class Role : uint8_t {
  kText,
  kSpace,
  kRule,
  kDelimiter,
  kOpen,
  kClose,
  kComment,
  kWide
};

constexpr auto kRoles = [] {
  std::array<Role, 256> roles{};
  const auto assign = [&](absl::string_view characters, Role role) {
    for (const char c : characters) roles[static_cast<uint8_t>(c)] = role;
  };
  assign(" \f\v|!/:\"'(){}\x1a", Role::kSpace);  // Ctrl-Z ends some DOS files.
  assign("+=", Role::kRule);
  assign(",;\t", Role::kDelimiter);
  assign("[", Role::kOpen);
  assign("]", Role::kClose);
  assign("#", Role::kComment);
  assign("\xc2\xe2\xef", Role::kWide);
  return roles;
}();

struct Mark {
  Role role;
  size_t bytes;
};

Mark MarkAt(absl::string_view text) {
  const Role role = kRoles[static_cast<uint8_t>(text.front())];
  if (role != Role::kWide) return {role, 1};
  if (absl::StartsWith(text, "\u00a0")) return {Role::kSpace, 2};
  if (text.size() < 3) return {Role::kText, 1};
  const absl::string_view wide = text.substr(0, 3);
  if (wide == "─" || wide == "━" || wide == "═") return {Role::kRule, 3};
  const bool quote = wide >= "‘" && wide <= "‟";
  const bool box_drawing = wide >= "─" && wide <= "╿";
  if (quote || box_drawing || wide == "\ufeff") return {Role::kSpace, 3};
  return {Role::kText, 1};
}

// The + of an exponent, as in 1.0e+02, is no rule.
size_t WordLength(absl::string_view text) {
  const auto is_digit = [&](size_t i) {
    return i < text.size() && text[i] >= '0' && text[i] <= '9';
  };
  size_t bytes = 1;
  while (bytes < text.size() &&
         (MarkAt(text.substr(bytes)).role == Role::kText ||
          (text[bytes] == '+' && (text[bytes - 1] | 0x20) == 'e' &&
           is_digit(bytes - 2) && is_digit(bytes + 1))))
    ++bytes;
  return bytes;
}

}  // namespace

void Fields::Split(absl::string_view line) {
  all_.clear();
  opens_ = closes_ = ruled_ = false;
  bool filled = false;     // Whether this field has had anything.
  bool delimited = false;  // Whether it follows a delimiter in an open row.
  bool closed = false;     // Whether it is an array that has ended.
  while (!line.empty()) {
    auto [role, bytes] = MarkAt(line);
    if (role == Role::kComment) break;
    if (role == Role::kText) {
      bytes = WordLength(line);
      all_.push_back(line.substr(0, bytes));
      filled = true;
    } else if (role == Role::kDelimiter) {
      if (!filled) all_.emplace_back();
      delimited = !std::exchange(closed, false);
      filled = false;
    } else if (role == Role::kClose) {
      if (!filled && delimited) all_.emplace_back();
      filled = closed = closes_ = true;
      delimited = false;
    } else if (role == Role::kOpen) {
      // Tabs that indent an array are no fields.
      if (!opens_) std::erase(all_, absl::string_view());
      filled = closed = false;
      opens_ = true;
      delimited = false;
    }
    ruled_ = ruled_ || role == Role::kRule;
    line.remove_prefix(bytes);
  }
  if (!filled && delimited) all_.emplace_back();
}

}  // namespace bitsolve

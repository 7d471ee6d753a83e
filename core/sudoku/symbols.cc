#include "bitsolve/core/sudoku/symbols.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace bitsolve::sudoku {
namespace {

constexpr size_t kBlock = Grid::kSlackAfter + 1;

// The value, in base 36, of the symbol for the digit 1.
constexpr uint8_t FirstValue(Symbols symbols) {
  return symbols == Symbols::kLetters    ? 10
         : symbols == Symbols::kFromZero ? 0
                                         : 1;
}

// Plain byte arithmetic, so that a loop of it is vectorised.
constexpr char CharacterFor(uint8_t digit, uint8_t first_value) {
  const auto value = static_cast<int8_t>(digit + first_value - 1);
  const auto letter = static_cast<uint8_t>(value > 9 ? 'A' - 10 - '0' : 0);
  const auto blank = static_cast<uint8_t>(digit == 0 ? 0xff : 0);
  return static_cast<char>(((value + '0' + letter) & ~blank) | ('.' & blank));
}

void WriteBlock(const uint8_t* __restrict digits, uint8_t first_value,
                char* __restrict text) {
#pragma GCC unroll 1  // Unrolled first, it would not be vectorised.
  for (size_t i = 0; i < kBlock; ++i)
    text[i] = CharacterFor(digits[i], first_value);
}

}  // namespace

std::optional<Symbols> SymbolsNamed(absl::string_view name) {
  const std::string lower = absl::AsciiStrToLower(name);
  if (lower == "1-9a-g" || lower == "1-9a-p") return Symbols::kFromOne;
  if (lower == "0-9a-f" || lower == "0-9a-o") return Symbols::kFromZero;
  if (lower == "a-p" || lower == "a-y") return Symbols::kLetters;
  if (lower == "numbers") return Symbols::kNumbers;
  return std::nullopt;
}

Alphabet::Alphabet(Notation notation) {
  digits_.fill(kForeign);
  for (const char blank : {'.', '_', '*', '0'})
    digits_[static_cast<uint8_t>(blank)] = 0;
  const bool numbers = notation.symbols == Symbols::kNumbers;
  const auto last = static_cast<uint8_t>(numbers ? 9 : notation.size);
  for (uint8_t digit = 1; digit <= last; ++digit) {
    const auto symbol =
        static_cast<uint8_t>(CharacterFor(digit, FirstValue(notation.symbols)));
    digits_[symbol] =
        digits_[static_cast<uint8_t>(absl::ascii_tolower(symbol))] = digit;
  }
}

std::string SymbolFor(uint8_t digit, Symbols symbols) {
  if (symbols == Symbols::kNumbers)
    return digit == 0 ? "." : absl::StrCat(digit);
  return {CharacterFor(digit, FirstValue(symbols))};
}

void AppendGrid(const Grid& grid, Symbols symbols, std::string& out) {
  const std::span<const uint8_t> cells = grid.cells();
  if (symbols == Symbols::kNumbers) {
    for (const uint8_t digit : cells)
      absl::StrAppend(&out, SymbolFor(digit, symbols), " ");
    out.pop_back();
    return;
  }
  // In whole blocks, which reach into the grid's slack.
  const size_t start = out.size();
  out.resize(start + cells.size() + kBlock);
  char* const text = &out[start];
  for (size_t i = 0; i < cells.size(); i += kBlock)
    WriteBlock(&cells[i], FirstValue(symbols), text + i);
  out.erase(start + cells.size());
}

std::string ToString(const Grid& grid, Symbols symbols) {
  std::string text;
  AppendGrid(grid, symbols, text);
  return text;
}

}  // namespace bitsolve::sudoku

// The characters that stand for a grid's digits.
#ifndef BITSOLVE_CORE_SUDOKU_SYMBOLS_H_
#define BITSOLVE_CORE_SUDOKU_SYMBOLS_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "bitsolve/core/sudoku/grid.h"

namespace bitsolve::sudoku {

enum class Symbols {
  kFromOne,   // 1-9, then A, B ...
  kFromZero,  // 0-9, then A, B ...
  kLetters,   // A, B ...
  kNumbers,   // 1, 2 ... 10, 11 ..., with something between them.
};

// Reads a name such as "1-9A-G", "0-9A-F", "A-P" or "numbers".
std::optional<Symbols> SymbolsNamed(absl::string_view name);

// How a file writes its grids. Sizes up to 9 are always kFromOne.
struct Notation {
  bool operator==(const Notation&) const = default;

  int size = 9;
  Symbols symbols = Symbols::kFromOne;
};

constexpr bool IsBlank(char c) { return c == '.' || c == '_' || c == '*'; }

// The digit of each character, in either case: 0 for a blank.
class Alphabet {
 public:
  static constexpr uint8_t kForeign = 255;

  explicit Alphabet(Notation notation);

  uint8_t operator[](char c) const { return digits_[static_cast<uint8_t>(c)]; }

 private:
  std::array<uint8_t, 256> digits_{};
};

// A digit as text, or "." for 0.
std::string SymbolFor(uint8_t digit, Symbols symbols);

// Appends the grid as one line, without its end.
void AppendGrid(const Grid& grid, Symbols symbols, std::string& out);

std::string ToString(const Grid& grid, Symbols symbols = Symbols::kFromOne);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_SYMBOLS_H_

// The text of Sudoku answers, in each format.
#ifndef BITSOLVE_CORE_SUDOKU_ANSWER_WRITER_H_
#define BITSOLVE_CORE_SUDOKU_ANSWER_WRITER_H_

#include <cstdint>
#include <string>

#include "absl/strings/string_view.h"
#include "bitsolve/core/format.h"
#include "bitsolve/core/sudoku/grid.h"
#include "bitsolve/core/sudoku/symbols.h"

namespace bitsolve::sudoku {

// Each method appends one answer to `out`.
struct AnswerWriter {
  enum class Uniqueness { kUnique, kMultiple, kUnchecked };

  void Solved(const Grid& givens, const Grid& solution, Uniqueness uniqueness,
              std::string& out) const;

  // One solution among all of the `number`th puzzle's.
  void Listed(const Grid& givens, const Grid& solution, uint64_t number,
              std::string& out) const;

  void Made(const Grid& puzzle, std::string& out) const;

  // An answer with no grid: "none", "multiple", "invalid" or "ok".
  void Word(absl::string_view word, std::string& out) const;

  void Counted(uint64_t count, bool at_limit, std::string& out) const;
  void Fault(absl::string_view fault, std::string& out) const;

  Format format = Format::kPlain;
  Symbols symbols = Symbols::kFromOne;
  bool bold = false;  // Whether a board may use a terminal's escape codes.
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_ANSWER_WRITER_H_

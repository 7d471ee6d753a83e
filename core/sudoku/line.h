// Tells what one line of a Sudoku file holds.
#ifndef BITSOLVE_CORE_SUDOKU_LINE_H_
#define BITSOLVE_CORE_SUDOKU_LINE_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "bitsolve/core/fields.h"
#include "bitsolve/core/sudoku/symbols.h"

namespace bitsolve::sudoku {

struct Line {
  enum class Kind {
    kRule,   // Also a comment, or brackets alone: it may stand inside a grid.
    kGap,    // Nothing at all.
    kTitle,  // Words, or a short number.
    kRow,    // One row's cells.
    kEmptyRow,    // A row of empty fields: blanks, or a spreadsheet's gap.
    kBadRow,      // Looks like a damaged row.
    kGrids,       // All cells of one grid, or of several in an array.
    kMarks,       // A cell for each digit of each cell: pencil marks.
    kBadGrid,     // Looks like a damaged puzzle.
    kNoSolution,  // A solver's word that there is none. Only among answers.
  };

  Kind kind = Kind::kGap;
  std::vector<uint8_t> cells;
  bool written_blanks =
      false;          // Whether a blank is a symbol, not an empty field.
  std::string fault;  // Of the two bad kinds.
};

class LineReader {
 public:
  // Of two grids on a line the first is the puzzle, and the full one an answer.
  LineReader(Notation notation, bool answers);

  // The result is valid until the next call.
  const Line& Read(absl::string_view text);

  // Those of the line last read.
  const Fields& fields() const { return fields_; }

 private:
  bool ReadPackedGrid();
  bool ReadsAsDamagedGrid(absl::string_view field, absl::string_view foreign);
  void ReadScatteredCells();
  bool ReadEmptyFieldsAsBlanks();
  bool IsArraysName(absl::string_view field) const;
  bool LooksLikeTitle() const;
  bool LooksLikeTableRow() const;
  void ReadAsDamagedOrTitle(absl::string_view foreign);

  // Appends a field's cells. Returns its first symbol that is none, if any.
  absl::string_view AppendCells(absl::string_view field);
  bool AcceptCount();

  Notation notation_;
  size_t size_;
  bool answers_;
  Alphabet alphabet_;
  Fields fields_;
  bool decimals_ = false;  // A table with gaps is often saved with "5.0" for 5.
  Line line_;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_LINE_H_

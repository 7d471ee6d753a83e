// Turns the lines of a Sudoku file into records, one for each puzzle.
#ifndef BITSOLVE_CORE_SUDOKU_PARSER_H_
#define BITSOLVE_CORE_SUDOKU_PARSER_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "bitsolve/core/sudoku/grid.h"
#include "bitsolve/core/sudoku/line.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve::sudoku {

struct Record {
  enum class Kind { kPuzzle, kInvalid, kNoSolution };

  Kind kind = Kind::kPuzzle;
  uint64_t line =
      0;  // Where it starts, or its fault is. From 1, in the text parsed.
  Puzzle puzzle;
  std::string fault;
};

// Keeps its records' memory from one text to the next.
class Parser {
 public:
  // A file of `answers` may also say that a puzzle has no solution.
  explicit Parser(Notation notation, bool answers = false);

  // Parses whole lines that end in '\n'. Returns how many bytes hold complete
  // records and nothing of the next: all of them, if nothing `follows`.
  size_t Parse(absl::string_view text, Follows follows);

  // Of the last text.
  std::span<const Record> records() const {
    return std::span(records_).first(used_);
  }
  uint64_t lines() const { return line_; }

 private:
  // One line of a grid that is drawn over several.
  struct Row {
    Line::Kind kind;
    uint64_t line;
    size_t begin;  // In the text.
    std::vector<uint8_t> cells;
    std::string fault;
  };

  size_t ParsePackedLine(absl::string_view rest);
  void ParseLine(absl::string_view text, size_t begin);
  void AddLine(const Line& line, size_t begin);
  void AddGap();
  void AddRow(const Line& line, size_t begin);
  void AddMarks(const Line& line);

  // Whether the rows, past any empty ones at the top, are exactly a grid.
  bool HoldsPaddedGrid() const;
  void EndBlock();
  void EmitRows(std::span<const Row> rows);
  Record& Emit(Record::Kind kind, uint64_t line);
  void EmitInvalid(uint64_t line, std::string fault);

  Notation notation_;
  Shape shape_;
  bool answers_;
  LineReader reader_;
  std::vector<Record> records_;
  size_t used_ = 0;
  uint64_t line_ = 0;

  // The block of rows that is being read.
  std::vector<Row> rows_;
  size_t gaps_ = 0;  // How many of them an empty line followed.
  bool after_gap_ = false;
  bool written_blanks_ = false;

  // An array that is written one item a line, from where it began.
  std::string array_;
  size_t array_begin_ = 0;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_PARSER_H_

#include "bitsolve/core/sudoku/parser.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace bitsolve::sudoku {
namespace {

using Kind = Line::Kind;

// Reads 81 digits, '.' and '0'. Returns whether that is what they were. It is
// written to be vectorised.
bool ReadPacked(const char* __restrict text, uint8_t* __restrict cells) {
  const auto digit = [&](size_t i) {
    const auto byte = static_cast<uint8_t>(text[i]);
    return static_cast<uint8_t>(byte - '0' + (byte == '.' ? '0' - '.' : 0));
  };
  uint8_t greatest = cells[80] = digit(80);
  for (size_t i = 0; i < 80; ++i) {
    const uint8_t cell = cells[i] = digit(i);
    greatest = cell > greatest ? cell : greatest;
  }
  return greatest <= 9;
}

}  // namespace

Parser::Parser(Notation notation, bool answers)
    : notation_(notation),
      shape_(notation.size),
      answers_(answers),
      reader_(notation, answers) {}

size_t Parser::Parse(absl::string_view text, Follows follows) {
  used_ = 0;
  line_ = 0;
  rows_.clear();
  array_.clear();
  for (size_t begin = 0; begin < text.size();) {
    ++line_;
    size_t length = ParsePackedLine(text.substr(begin));
    if (length == 0) {
      length = text.find('\n', begin) - begin;
      ParseLine(text.substr(begin, length), begin);
    }
    begin += length + 1;
  }
  if (follows == Follows::kNothing && !array_.empty()) {
    AddLine(reader_.Read(std::exchange(array_, {})), array_begin_);
  }
  // Whoever has written a whole grid and stopped is waiting for its answer.
  if (follows == Follows::kNothing ||
      (follows == Follows::kPause && rows_.size() == shape_.size)) {
    EndBlock();
  }
  if (!rows_.empty()) return rows_.front().begin;
  return array_.empty() ? text.size() : array_begin_;
}

// The usual line, at speed. Returns its length, or 0 if it is any other.
size_t Parser::ParsePackedLine(absl::string_view rest) {
  constexpr size_t kCells = 81;
  if (shape_.size != 9 || rest.size() <= kCells || !rows_.empty() ||
      !array_.empty())
    return 0;
  const char next = rest[kCells];
  if (next != '\n' &&
      (answers_ || (next != ',' && next != ' ' && next != '\t' && next != ':')))
    return 0;
  Record& record = Emit(Record::Kind::kPuzzle, line_);
  if (!ReadPacked(rest.data(), record.puzzle.givens.cells().data())) {
    --used_;
    return 0;
  }
  return next == '\n' ? kCells : rest.find('\n', kCells);
}

void Parser::ParseLine(absl::string_view text, size_t begin) {
  const absl::string_view bare = absl::StripAsciiWhitespace(text);
  // The longest item is `"16",` or `null,`.
  if (!array_.empty() && !absl::StrContains(bare, '[') &&
      (bare.size() <= 5 || absl::StartsWith(bare, "]"))) {
    absl::StrAppend(&array_, bare);
    if (absl::StrContains(bare, ']'))
      AddLine(reader_.Read(std::exchange(array_, {})), array_begin_);
    return;
  }
  if (array_.size() > 1) AddLine(reader_.Read(array_), array_begin_);
  array_.clear();
  const bool opens = absl::EndsWith(bare, "[");
  AddLine(reader_.Read(opens ? bare.substr(0, bare.size() - 1) : text), begin);
  // Only a line with no cells can be read again without harm.
  if (opens && reader_.Read(bare).cells.empty()) {
    array_ = '[';
    array_begin_ = begin;
  }
}

void Parser::AddLine(const Line& line, size_t begin) {
  switch (line.kind) {
    case Kind::kRule:
      return;
    case Kind::kGap:
      return AddGap();
    case Kind::kRow:
    case Kind::kEmptyRow:
    case Kind::kBadRow:
      return AddRow(line, begin);
    case Kind::kTitle:
      return EndBlock();
    case Kind::kGrids:
      EndBlock();
      for (size_t first = 0; first < line.cells.size();
           first += shape_.cells()) {
        std::ranges::copy(
            std::span(line.cells).subspan(first, shape_.cells()),
            Emit(Record::Kind::kPuzzle, line_).puzzle.givens.cells().begin());
      }
      return;
    case Kind::kMarks:
      EndBlock();
      return AddMarks(line);
    case Kind::kBadGrid:
      EndBlock();
      return EmitInvalid(line_, line.fault);
    case Kind::kNoSolution:
      EndBlock();
      Emit(Record::Kind::kNoSolution, line_);
  }
}

// Empty lines may stand between a grid's bands, or between all its rows.
void Parser::AddGap() {
  if (rows_.empty() || std::exchange(after_gap_, true)) return;
  ++gaps_;
  const bool spaced =
      rows_.size() % shape_.box_rows == 0 || gaps_ == rows_.size();
  const bool lone_fault =
      rows_.size() == 1 && rows_.back().kind == Kind::kBadRow;
  if (rows_.size() >= shape_.size || !spaced || lone_fault) EndBlock();
}

void Parser::AddRow(const Line& line, size_t begin) {
  const auto is_empty = [](const Row& row) {
    return row.kind == Kind::kEmptyRow;
  };
  // Empty fields are a gap after a whole grid, or where blanks are written out.
  if (line.kind == Kind::kEmptyRow && !rows_.empty() &&
      (written_blanks_ || HoldsPaddedGrid())) {
    return AddGap();
  }
  if (line.written_blanks && line.kind == Kind::kRow)
    std::erase_if(rows_, is_empty);
  if (rows_.empty()) {
    gaps_ = 0;
    written_blanks_ = false;
  }
  written_blanks_ = written_blanks_ || line.written_blanks;
  after_gap_ = false;
  rows_.push_back({line.kind, line_, begin, line.cells,
                   line.kind == Kind::kBadRow ? line.fault : ""});
  // Grids may follow each other with nothing between. One is only known to be
  // whole, and not to have a row too many, once the next is.
  if (rows_.size() < 2 * shape_.size) return;
  if (std::ranges::any_of(rows_, is_empty)) return EndBlock();
  EmitRows(std::span(rows_).first(shape_.size));
  rows_.erase(rows_.begin(),
              rows_.begin() + static_cast<ptrdiff_t>(shape_.size));
}

void Parser::AddMarks(const Line& line) {
  std::vector<DigitSet> marks(shape_.cells());
  for (size_t i = 0; i < line.cells.size(); ++i) {
    const uint8_t digit = line.cells[i];
    if (digit != 0 && digit != i % 9 + 1) {
      return EmitInvalid(
          line_, absl::StrFormat("pencil mark %d must be %d or blank, not %d",
                                 i + 1, i % 9 + 1, digit));
    }
    marks[i / 9] |= digit == 0 ? 0 : DigitSet{1} << (digit - 1);
  }
  Puzzle& puzzle = Emit(Record::Kind::kPuzzle, line_).puzzle;
  for (size_t cell = 0; cell < marks.size(); ++cell) {
    puzzle.givens[cell] =
        std::has_single_bit(marks[cell])
            ? static_cast<uint8_t>(std::bit_width(marks[cell]))
            : 0;
  }
  puzzle.marks = std::move(marks);
}

bool Parser::HoldsPaddedGrid() const {
  if (rows_.size() < shape_.size) return false;
  const size_t padding = rows_.size() - shape_.size;
  for (size_t i = 0; i < rows_.size(); ++i) {
    if ((rows_[i].kind == Kind::kEmptyRow) != (i < padding)) return false;
  }
  return true;
}

void Parser::EndBlock() {
  const auto count = [&](Kind kind) {
    return static_cast<size_t>(std::ranges::count(rows_, kind, &Row::kind));
  };
  const size_t rows = rows_.size();
  if (rows == shape_.size || HoldsPaddedGrid()) {
    EmitRows(std::span(rows_).last(shape_.size));
  } else if (count(Kind::kBadRow) == rows) {
    for (const Row& row : rows_) EmitInvalid(row.line, row.fault);
  } else if (count(Kind::kEmptyRow) < rows) {
    const std::string fault = absl::StrFormat(
        "%d row%s from here on, where a grid has %d%s", rows,
        rows == 1 ? "" : "s", shape_.size,
        rows < shape_.size ? ""
        : count(Kind::kEmptyRow) > 0
            ? "; empty fields could be a row or a gap, so write blanks as 0"
            : "; if this line is a title, start it with #");
    // As many as the grids that the rows are nearest to.
    for (size_t i = 0; i == 0 || i * shape_.size + shape_.size / 2 < rows;
         ++i) {
      EmitInvalid(rows_.front().line, fault);
    }
  }
  rows_.clear();
}

void Parser::EmitRows(std::span<const Row> rows) {
  const auto bad = std::ranges::find(rows, Kind::kBadRow, &Row::kind);
  if (bad != rows.end()) return EmitInvalid(bad->line, bad->fault);
  auto cell = Emit(Record::Kind::kPuzzle, rows.front().line)
                  .puzzle.givens.cells()
                  .begin();
  for (const Row& row : rows) cell = std::ranges::copy(row.cells, cell).out;
}

Record& Parser::Emit(Record::Kind kind, uint64_t line) {
  if (used_ == records_.size()) records_.emplace_back();
  Record& record = records_[used_++];
  record.kind = kind;
  record.line = line;
  record.puzzle.givens.Reuse(notation_.size);
  record.puzzle.marks.clear();
  return record;
}

void Parser::EmitInvalid(uint64_t line, std::string fault) {
  Emit(Record::Kind::kInvalid, line).fault = std::move(fault);
}

}  // namespace bitsolve::sudoku

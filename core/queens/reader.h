// Reads placements and drawn boards from text.
#ifndef BITSOLVE_CORE_QUEENS_READER_H_
#define BITSOLVE_CORE_QUEENS_READER_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/queens/board.h"

namespace bitsolve::queens {

struct Record {
  uint64_t line = 0;  // Its first.

  // Columns are on the board. An error starts with its place.
  std::variant<Solution, Board, absl::Status> content;
};

// A row of numbers is a placement. Rows of symbols are a board, which ends at
// an empty line once it is square. docs/queens-boards.md has the rules.
class Reader {
 public:
  void AddLine(absl::string_view line);
  void Finish() { EndBoard(); }

  bool has_records() const { return !records_.empty(); }

  // The records that were completed since the last call.
  std::vector<Record> Take() { return std::exchange(records_, {}); }

 private:
  struct Row {
    std::string cells;
    Solution numbers;
    std::vector<size_t> offsets;  // In the line, of each cell.
    size_t greatest_offset = 0;   // Of the greatest number.
    uint32_t greatest = 0;
    absl::Status error;
  };

  // Takes one row from the start of `rest`, and returns what ended it.
  char ScanRow(absl::string_view& rest, Row& row) const;
  void ScanNumber(absl::string_view& rest, Row& row) const;
  void ScanCell(absl::string_view& rest, Row& row) const;

  template <class Content>
  void Add(uint64_t line, Content content) {
    Record& record = records_.emplace_back();
    record.line = line;
    record.content = std::move(content);
  }

  void AddPlacement(Row& row);
  void AddBoardRow(const Row& row);
  void AddGap();
  void EndBoard();
  void RejectBoard(absl::Status error);

  size_t OffsetOf(absl::string_view rest) const {
    return line_.size() - rest.size();
  }
  absl::Status ErrorAt(size_t offset, absl::string_view cause) const;

  std::vector<Record> records_;
  absl::string_view line_;
  uint64_t line_number_ = 0;
  bool begun_ = false;

  // Of the board that is being read.
  Board board_;
  size_t rows_ = 0;
  uint64_t first_line_ = 0;
  uint64_t last_line_ = 0;
  bool rejected_ = false;
};

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_READER_H_

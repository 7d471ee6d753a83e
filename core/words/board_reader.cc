#include "bitsolve/core/words/board_reader.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::words {
namespace {

using Text = absl::string_view;

// The largest board, with separators and letters of several bytes.
constexpr size_t kMaxBoardBytes = 8 * kMaxSide * kMaxSide;

// Far past kMaxSide, since a batch's damaged lines are held as rows too.
constexpr size_t kMaxRowsHeld = 1 << 20;

std::vector<Text> CellsOf(const Fields& fields) {
  std::vector<Text> cells;
  std::ranges::copy_if(fields.all(), std::back_inserter(cells), [](Text field) {
    return field.find_first_not_of('-') != Text::npos;
  });
  return cells;
}

size_t Letters(Text text) { return SplitLetters(text).size(); }

// Mostly of cells with several letters, some of them many.
bool IsProse(const RowText& row) {
  if (!row.spaced) return false;
  size_t cells = 0;
  size_t words = 0;
  size_t longest = 0;
  for (const Text cell : absl::StrSplit(row.text, ' ')) {
    ++cells;
    words += Letters(cell) > 1 ? 1U : 0U;
    longest = std::max(longest, Letters(cell));
  }
  return 2 * words >= cells && longest >= 4;
}

}  // namespace

BoardReader::BoardReader(Source source, const BoardRules& rules, bool batch)
    : buffer_(std::move(source), kMaxBoardBytes),
      rules_(rules),
      batch_(batch) {}

absl::StatusOr<size_t> BoardReader::Read(size_t cells, const Stop& stop,
                                         std::vector<BoardRecord>& records) {
  records_ = &records;
  filled_ = 0;
  for (size_t bytes = 0; filled_ == 0 || bytes < cells;) {
    const Text lines = buffer_.lines();
    if (lines.empty()) {
      if (buffer_.follows() == Follows::kNothing) EndBoard();
      if (buffer_.follows() == Follows::kNothing || filled_ > 0 ||
          stop.Requested())
        break;
      const absl::Status status = buffer_.Refill();
      if (!status.ok()) return status;
      continue;
    }
    const Text line = lines.substr(0, lines.find('\n'));
    ++line_;
    const size_t before = filled_ + rows_.size();
    if (!ReadPackedLine(line)) ReadLine(line);
    if (filled_ + rows_.size() != before) buffer_.NoteContent();
    buffer_.Consume(line.size() + 1);
    bytes += line.size() + 1;
    bytes_read_ += line.size() + 1;
    if (bytes_ > kMaxBoardBytes || rows_.size() > kMaxRowsHeld) {
      return absl::InvalidArgumentError(
          absl::StrFormat("line %d: the board is past the limit of %d a side",
                          line_, kMaxSide));
    }
  }
  return filled_;
}

double BoardReader::TakeShare() {
  return buffer_.Share(std::exchange(bytes_read_, 0));
}

// The usual line of a batch, at speed.
bool BoardReader::ReadPackedLine(Text line) {
  if (!batch_ || !rows_.empty() || heading_.has_value() || !fault_.ok())
    return false;
  const std::optional<Size> size = PackedSize(line.size(), rules_);
  if (!size.has_value() || size->rows > kMaxSide) return false;
  Board& board = Emit().board;
  board.rows = size->rows;
  board.columns = size->columns;
  board.others.clear();
  board.tiles.resize(line.size());
  const Tile q = rules_.plain_q ? 'q' : kQu;
  Tile* const tiles = board.tiles.data();
  uint8_t greatest = 0;
  for (size_t i = 0; i < line.size(); ++i) {
    const auto letter = static_cast<uint8_t>(line[i] | 0x20);
    greatest = std::max(greatest, static_cast<uint8_t>(letter - 'a'));
    tiles[i] = letter == 'q' ? q : letter;
  }
  if (greatest >= 26) --filled_;
  return greatest < 26;
}

void BoardReader::ReadLine(Text raw) {
  // The usual row of one large board, at speed.
  if (const std::string row = batch_ ? "" : absl::AsciiStrToLower(raw);
      !row.empty() && ArePlainLetters(row)) {
    bytes_ += row.size();
    rows_.push_back({line_, row});
    return;
  }
  const std::optional<std::string> normalized = Normalize(raw, false);
  if (!normalized.has_value()) {
    fault_.Update(absl::InvalidArgumentError(
        absl::StrFormat("line %d is not UTF-8 text", line_)));
    return;
  }
  Text line = *normalized;
  line = line.substr(0, line.find('#'));
  fields_.Split(line);
  if (CellsOf(fields_).empty()) {
    // Rules, comments and brackets may stand inside a board.
    const bool gap = raw.find_first_not_of(" \t,;\"") == Text::npos;
    // One board may have an empty line after every row, but not after some.
    const bool spaced_out =
        !batch_ && (rows_.size() < 2 || rows_[1].line > rows_[0].line + 1);
    if (gap && !spaced_out && !heading_.has_value()) EndBoard();
    return;
  }
  if (ReadHeading(line)) return;
  // An array's name stands before it.
  line.remove_prefix(absl::StrContains(line, '[') ? line.find('[') : 0);
  const size_t before = rows_.size();
  for (const Text text : absl::StrSplit(line, absl::ByAnyChar("/]")))
    ReadRow(text);
  if (!batch_ || rows_.size() == before) return;
  Board board;
  const bool alone =
      !heading_.has_value() &&
      (absl::StrContains(line, '/') || rows_.size() > before + 1 ||
       (!rows_.back().spaced &&
        BuildBoard({&rows_.back(), 1}, rules_.size, rules_, board).ok() &&
        board.rows > 1));
  if (alone) {
    std::vector<RowText> own(rows_.begin() + static_cast<ptrdiff_t>(before),
                             rows_.end());
    rows_.resize(before);
    EndBoard();
    rows_ = std::move(own);
  }
  if (alone || (heading_.has_value() && rows_.size() >= heading_->rows))
    EndBoard();
}

// A line "ROWS COLS" or, in Boggle, a title with a number in it.
bool BoardReader::ReadHeading(Text line) {
  const std::vector<Text> cells = CellsOf(fields_);
  Size size;
  const bool numbers = cells.size() == 2 &&
                       absl::SimpleAtoi(cells[0], &size.rows) &&
                       absl::SimpleAtoi(cells[1], &size.columns);
  const auto has_digit = [](Text cell) {
    return cell.find_first_of("0123456789") != Text::npos;
  };
  const auto is_word = [&](Text cell) {
    return cell.size() > 2 && !has_digit(cell);
  };
  const bool title = !absl::StrContains(line, '/') &&
                     !absl::StrContains(line, '[') &&
                     std::ranges::any_of(cells, is_word) &&
                     (std::ranges::any_of(cells, has_digit) ||
                      absl::EndsWith(absl::StripAsciiWhitespace(line), ":"));
  if ((!numbers && !title) || (!rules_.boggle && !rows_.empty())) return false;
  if (!rows_.empty()) EndBoard();
  if (numbers) heading_ = size;
  return true;
}

void BoardReader::ReadRow(Text text) {
  fields_.Split(text);
  const std::vector<Text> cells = CellsOf(fields_);
  if (cells.empty()) return;
  bytes_ += text.size();
  // Words of one length are rows, as in ["abc", "def"].
  const size_t length = cells.size() > 1 ? Letters(cells[0]) : 0;
  if (length > 2 && std::ranges::all_of(cells, [&](Text cell) {
        return Letters(cell) == length;
      })) {
    for (const Text cell : cells) rows_.push_back({line_, std::string(cell)});
  } else {
    rows_.push_back({line_, absl::StrJoin(cells, " "), cells.size() > 1});
  }
}

void BoardReader::DropTitle() {
  while (rows_.size() > 1 && IsProse(rows_[0]) && !IsProse(rows_.back())) {
    const auto spaces = [](const RowText& row) {
      return std::ranges::count(row.text, ' ');
    };
    if (spaces(rows_[0]) == spaces(rows_.back())) {
      fault_.Update(absl::InvalidArgumentError(absl::StrFormat(
          "line %d could be a title or a row; start a title with #",
          rows_[0].line)));
    }
    rows_.erase(rows_.begin());
  }
  if (rows_.size() == 1 && IsProse(rows_[0]) && !heading_.has_value())
    rows_.clear();
}

void BoardReader::EndBoard() {
  DropTitle();
  if (rows_.empty() && heading_.has_value()) {
    fault_.Update(absl::InvalidArgumentError(
        absl::StrFormat("line %d: a board's size, and no board", line_)));
  }
  // In a batch, long lines that are not a square grid are damaged packed
  // boards.
  const bool lines = batch_ && !heading_.has_value() && !rows_.empty() &&
                     !rows_[0].spaced && rows_[0].line != rows_.back().line &&
                     !rules_.size.has_value() && Letters(rows_[0].text) >= 9 &&
                     Letters(rows_[0].text) != rows_.size();
  // Only alone in the input is a short word surely a board.
  const bool sole = buffer_.lines().empty() && !any_board_;
  if (batch_ && !sole && !heading_.has_value() && !rules_.size.has_value() &&
      rows_.size() == 1 && !rows_[0].spaced && Letters(rows_[0].text) < 9) {
    fault_.Update(absl::InvalidArgumentError(
        absl::StrFormat("line %d could be a title or a board of one row; start "
                        "a title with #, or space the cells",
                        rows_[0].line)));
  }
  if (!fault_.ok()) {
    Emit().status = std::exchange(fault_, absl::OkStatus());
  } else {
    const size_t each = lines ? 1 : rows_.size();
    for (size_t first = 0; first < rows_.size(); first += each) {
      BoardRecord& record = Emit();
      record.status = BuildBoard(std::span(rows_).subspan(first, each),
                                 heading_.has_value() ? heading_ : rules_.size,
                                 rules_, record.board);
    }
  }
  heading_.reset();
  rows_.clear();
  bytes_ = 0;
}

BoardRecord& BoardReader::Emit() {
  any_board_ = true;
  if (filled_ == records_->size()) records_->emplace_back();
  BoardRecord& record = (*records_)[filled_++];
  if (!record.status.ok()) record.status = absl::OkStatus();
  return record;
}

absl::StatusOr<Board> ReadBoard(Source source, const BoardRules& rules,
                                const Stop& stop) {
  BoardReader reader(std::move(source), rules, false);
  std::vector<BoardRecord> records;
  std::optional<Board> board;
  while (true) {
    const absl::StatusOr<size_t> count = reader.Read(1, stop, records);
    if (!count.ok()) return count.status();
    if (stop.Requested()) return absl::CancelledError("stopped");
    if (*count == 0) break;
    if (!records[0].status.ok()) return records[0].status;
    if (board.has_value() || *count > 1)
      return absl::InvalidArgumentError("there are several boards in it");
    board = std::move(records[0].board);
  }
  if (!board.has_value()) return absl::NotFoundError("there is no board in it");
  return *std::move(board);
}

}  // namespace bitsolve::words

#include "bitsolve/core/words/board_text.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::words {
namespace {

using Text = absl::string_view;

absl::Status Fault(uint64_t line, Text fault) {
  return absl::InvalidArgumentError(absl::StrCat("line ", line, ": ", fault));
}

// Appends rows of tiles to a board.
class TileReader {
 public:
  TileReader(const BoardRules& rules, bool join_qu, Board& board)
      : rules_(rules),
        qu_(rules.boggle && !rules.plain_q),
        join_qu_(join_qu),
        board_(board) {
    board.tiles.clear();
    board.others.clear();
  }

  absl::Status Append(const RowText& row) {
    const size_t first = board_.tiles.size();
    const auto refuse = [&](Text cell) {
      return absl::InvalidArgumentError(
          absl::StrFormat("line %d, column %d: '%s' is not a tile", row.line,
                          board_.tiles.size() - first + 1, cell.substr(0, 40)));
    };
    if (row.spaced) {
      for (const Text cell : absl::StrSplit(row.text, ' ')) {
        if (!AppendTile(cell)) return refuse(cell);
      }
      return absl::OkStatus();
    }
    if (!join_qu_ && AppendPlainLetters(row.text)) return absl::OkStatus();
    for (Text rest = row.text; !rest.empty();) {
      const bool ascii =
          std::ranges::all_of(rest.substr(0, 2), absl::ascii_isascii);
      Text cell = ascii ? rest.substr(0, 1)
                        : SplitLetters(rest.substr(0, kLongestLetter)).front();
      if (join_qu_ && rest.substr(0, 2) == "qu") cell = "qu";
      if (!AppendTile(cell)) return refuse(cell);
      rest.remove_prefix(cell.size());
    }
    return absl::OkStatus();
  }

 private:
  static constexpr size_t kLongestLetter = 16;  // In bytes.

  // The usual row, at speed.
  bool AppendPlainLetters(Text text) {
    if (!ArePlainLetters(text)) return false;
    const size_t first = board_.tiles.size();
    board_.tiles.resize(first + text.size());
    const Tile q = qu_ ? kQu : 'q';
    std::ranges::transform(text, board_.tiles.data() + first, [q](char letter) {
      return letter == 'q' ? q : static_cast<Tile>(letter);
    });
    return true;
  }

  bool AppendTile(Text cell) {
    const auto is_symbol = [&](Text letter) {
      return IsAlphabetic(letter) ||
             (!rules_.boggle &&
              absl::ascii_isdigit(static_cast<uint8_t>(letter[0])));
    };
    if (qu_ && (cell == "q" || cell == "qu")) {
      board_.tiles.push_back(kQu);
    } else if (cell.size() == 1) {
      if (cell != "." && !absl::ascii_islower(static_cast<uint8_t>(cell[0])) &&
          !is_symbol(cell))
        return false;
      board_.tiles.push_back(static_cast<Tile>(cell[0]));
    } else if (const auto known = others_.find(cell); known != others_.end()) {
      board_.tiles.push_back(known->second);
    } else {
      const size_t tile = kFirstOtherTile + board_.others.size();
      if (tile > std::numeric_limits<Tile>::max() ||
          !std::ranges::all_of(SplitLetters(cell), is_symbol))
        return false;
      others_.emplace(board_.others.emplace_back(cell), tile);
      board_.tiles.push_back(static_cast<Tile>(tile));
    }
    return true;
  }

  const BoardRules& rules_;
  bool qu_;
  bool join_qu_;
  Board& board_;
  absl::flat_hash_map<std::string, Tile> others_;
};

absl::Status Shape(const RowText& row, std::optional<Size> size,
                   const BoardRules& rules, Board& board) {
  const size_t cells = board.tiles.size();
  BoardRules packed = rules;
  packed.size = size;
  const std::optional<Size> filled = PackedSize(cells, packed);
  if (filled.has_value() && (size.has_value() || rules.boggle)) {
    board.rows = filled->rows;
    board.columns = filled->columns;
  } else if (rules.boggle && !row.spaced && cells >= 9 && !size.has_value()) {
    return Fault(row.line,
                 absl::StrFormat("%d letters don't fill a square; give --size "
                                 "RxC, or put / between rows",
                                 cells));
  }
  return absl::OkStatus();
}

absl::Status Build(std::span<const RowText> rows, std::optional<Size> size,
                   const BoardRules& rules, bool join_qu, Board& board) {
  TileReader reader(rules, join_qu, board);
  board.rows = rows.size();
  for (const RowText& row : rows) {
    const size_t before = board.tiles.size();
    absl::Status status = reader.Append(row);
    if (!status.ok()) return status;
    const size_t cells = board.tiles.size() - before;
    if (before == 0) board.columns = cells;
    if (cells != board.columns) {
      return Fault(row.line,
                   absl::StrFormat(
                       "a row of %d cells, where the first, on line %d, has %d",
                       cells, rows[0].line, board.columns));
    }
  }
  absl::Status status =
      rows.size() == 1 ? Shape(rows[0], size, rules, board) : absl::OkStatus();
  if (!status.ok()) return status;
  if (size.has_value() &&
      (size->rows != board.rows || size->columns != board.columns)) {
    return Fault(
        rows[0].line,
        absl::StrFormat("a board of %dx%d, where %dx%d was given", board.rows,
                        board.columns, size->rows, size->columns));
  }
  if (std::max(board.rows, board.columns) > kMaxSide) {
    return Fault(
        rows[0].line,
        absl::StrFormat("a board of %dx%d is past the limit of %d a side",
                        board.rows, board.columns, kMaxSide));
  }
  return absl::OkStatus();
}

}  // namespace

std::optional<Size> PackedSize(size_t letters, const BoardRules& rules) {
  if (rules.size.has_value())
    return letters == rules.size->rows * rules.size->columns ? rules.size
                                                             : std::nullopt;
  const auto side =
      static_cast<size_t>(std::sqrt(static_cast<double>(letters)));
  if (side < 3 || side * side != letters) return std::nullopt;
  return Size{side, side};
}

absl::Status BuildBoard(std::span<const RowText> rows, std::optional<Size> size,
                        const BoardRules& rules, Board& board) {
  absl::Status status = Build(rows, size, rules, false, board);
  // "qu" in a packed row is one tile where only that fills the board.
  if (!status.ok() && rules.boggle && !rules.plain_q &&
      Build(rows, size, rules, true, board).ok()) {
    return absl::OkStatus();
  }
  return status;
}

}  // namespace bitsolve::words

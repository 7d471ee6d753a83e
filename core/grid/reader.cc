#include "bitsolve/core/grid/reader.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/fields.h"
#include "bitsolve/core/numbers.h"

namespace bitsolve {
namespace {

using Text = absl::string_view;
using Row = std::span<const Text>;

constexpr size_t kMaxLineBytes = 64 << 20;
constexpr size_t kMaxRowBytes = 16 << 20;
constexpr int kMaxNesting = 8;

bool AllDigits(Text text) {
  return std::ranges::count_if(text,
                               [](char c) { return c < '0' || c > '9'; }) == 0;
}

std::optional<uint32_t> NumberIn(Text field, uint32_t max_value) {
  if (uint32_t plain = 0; absl::SimpleAtoi(field, &plain))
    return plain <= max_value ? std::optional(plain) : std::nullopt;
  const absl::int128 value = WholeNumber(field).value_or(-1);
  if (value < 0 || value > max_value) return std::nullopt;
  return static_cast<uint32_t>(value);
}

template <class Cell>
class GridReader {
 public:
  explicit GridReader(const GridRules& rules) : rules_(rules) {}

  absl::Status AddLine(Text line, uint64_t number) {
    line_ = number;
    if (rules_.max_value < 10 && depth_ < 2 && held_.empty() &&
        AddSimpleRow(line))
      return CheckRow();
    absl::Status status = PrepareNumbers(line, number);
    if (grid_.rows == 0 && runs_.empty() && depth_ == 0) {
      // As in `grid = [[1, 0], [1, 1]]`.
      const Text name = line.substr(0, line.find('['));
      if (const std::optional<Title> title = AsTitle(name, number)) {
        title_ = *title;
        line.remove_prefix(name.size());
      }
    }
    // Most lines are one row, and memchr finds that out soonest.
    const bool plain = line.find('/') == Text::npos &&
                       line.find('[') == Text::npos &&
                       line.find(']') == Text::npos;
    while (!plain && status.ok() && line.find_first_of("/[]") != Text::npos)
      status = TakeToMark(line);
    if (!status.ok()) return status;
    // An inner array may go on over several lines.
    return depth_ < 2 ? EndRow(line) : Hold(line);
  }

  size_t content() const {
    return grid_.cells.size() + runs_.size() + held_.size();
  }

  absl::StatusOr<Grid<Cell>> Finish() {
    absl::Status status = EndRow("");
    if (status.ok()) status = AddRuns(true);
    if (!status.ok()) return status;
    if (grid_.rows == 0) return absl::NotFoundError("there is no grid in it");
    if (depth_ > 0) return LineError(line_, "a [ is never closed");
    return std::move(grid_);
  }

 private:
  // A row that is one run of digits: a number, or a cell for each digit.
  struct Run {
    uint64_t line;
    std::string digits;
  };

  absl::Status TakeToMark(Text& line) {
    const size_t mark = line.find_first_of("/[]");
    absl::Status status = EndRow(line.substr(0, mark));
    if (line[mark] != '/') depth_ += line[mark] == '[' ? 1 : -1;
    line.remove_prefix(mark + 1);
    if (depth_ < 0) return LineError(line_, "a ] has no [");
    if (depth_ <= kMaxNesting) return status;
    return LineError(
        line_,
        absl::StrFormat("brackets are past the limit of %d deep", kMaxNesting));
  }

  absl::Status Hold(Text text) {
    held_.append(text.data(), text.size()).push_back(' ');
    return held_.size() <= kMaxRowBytes ? absl::OkStatus() : RowTooLong();
  }

  absl::Status RowTooLong() const {
    return LineError(line_, absl::StrFormat("a row is past the limit of %d MiB",
                                            kMaxRowBytes >> 20));
  }

  absl::Status EndRow(Text text) {
    const std::string whole = std::exchange(held_, {});
    const std::string joined = whole.empty() ? "" : whole + std::string(text);
    if (!joined.empty()) text = joined;
    if (text.size() > kMaxRowBytes) return RowTooLong();
    fields_.Split(absl::StripAsciiWhitespace(text));
    Row row = fields_.all();
    const bool delimited = row.size() > 1;
    while (!row.empty() && row.back().empty()) row = row.first(row.size() - 1);
    if (row.empty()) return absl::OkStatus();
    // Empty columns before the grid, if every row has them.
    const auto margin = static_cast<size_t>(
        std::ranges::find_if_not(row, &Text::empty) - row.begin());
    if (!margin_.has_value()) margin_ = margin;
    row = row.subspan(std::min(margin, *margin_));
    const bool strings = depth_ == 1 && row[0].size() > 1 &&
                         text.find_first_of("\"'") != Text::npos;
    const bool run =
        row.size() == 1 && depth_ == 0 && (!delimited || rules_.max_value < 10);
    if (strings || run) return AddAsRuns(row);
    const absl::Status status = AddRuns(false);
    return status.ok() ? AddRow(row) : status;
  }

  // Takes a row of digits with nothing, or one same separator, between them.
  // Large mazes come so, and this is several times faster than fields are.
  bool AddSimpleRow(Text text) {
    const bool spaced = text.size() > 2 && absl::StrContains(" ,;\t", text[1]);
    const size_t stride = spaced ? 2 : 1;
    const size_t count = (text.size() + stride - 1) / stride;
    const size_t first = grid_.cells.size();
    if (count == 0 || margin_ > 0U || !runs_.empty()) return false;
    grid_.cells.resize(first + count);
    Cell* const cells = &grid_.cells[first];
    uint8_t greatest = 0;
    uint8_t strays = 0;
    for (size_t i = 0; i < count; ++i) {
      const auto digit = static_cast<uint8_t>(text[i * stride] - '0');
      greatest = std::max(greatest, digit);
      cells[i] = digit;
    }
    for (size_t i = 1; spaced && i < text.size(); i += 2)
      strays |= static_cast<uint8_t>(text[i] ^ text[1]);
    const bool simple = greatest <= rules_.max_value && strays == 0;
    if (simple) margin_ = 0;
    if (!simple) grid_.cells.resize(first);
    return simple;
  }

  absl::Status AddAsRuns(Row runs) {
    absl::Status status;
    for (size_t i = 0; i < runs.size() && status.ok(); ++i) {
      if (rules_.max_value < 10 && runs[i].find_first_of(".eE") == Text::npos) {
        status = AddDigits(runs[i]);
      } else if (grid_.rows > 0 || !AllDigits(runs[i])) {
        status = AddRuns(false);
        if (status.ok()) status = AddRow(runs.subspan(i, 1));
      } else {
        runs_.push_back({line_, std::string(runs[i])});
        run_digits_ += runs[i].size();
        if (runs_.size() > rules_.max_cells ||
            run_digits_ > 10 * rules_.max_cells)
          status = TooManyCells();
      }
    }
    return status;
  }

  // Only the whole text tells "060/587" from a column of numbers.
  absl::Status AddRuns(bool whole_text) {
    const std::vector<Run> runs = std::exchange(runs_, {});
    const bool level = std::ranges::all_of(runs, [&](const Run& run) {
      return run.digits.size() == runs[0].digits.size();
    });
    const bool leading_zero = std::ranges::any_of(runs, [](const Run& run) {
      return run.digits.size() > 1 && run.digits[0] == '0';
    });
    const bool packed = whole_text && runs.size() > 1 &&
                        (leading_zero || (level && runs[0].digits.size() > 1));
    if (packed && !leading_zero && runs[0].digits.size() <= 3) {
      return LineError(
          runs[0].line,
          absl::StrFormat("'%s' could be one cell or %d; put a comma after "
                          "each cell",
                          runs[0].digits, runs[0].digits.size()));
    }
    const uint64_t line = line_;
    absl::Status status;
    for (size_t i = 0; i < runs.size() && status.ok(); ++i) {
      line_ = runs[i].line;
      const Text digits = runs[i].digits;
      status = packed ? AddDigits(digits) : AddRow({&digits, 1});
    }
    line_ = line;
    return status;
  }

  absl::Status AddDigits(Text digits) {
    for (size_t i = 0; i < digits.size(); ++i) {
      if (!Append(digits.substr(i, 1))) return BadCell(digits.substr(i), i);
    }
    return CheckRow();
  }

  absl::Status AddRow(Row row) {
    for (size_t i = 0; i < row.size(); ++i) {
      if (!Append(row[i])) return BadCell(row[i], i);
    }
    return CheckRow();
  }

  bool Append(Text field) {
    const std::optional<uint32_t> value = NumberIn(field, rules_.max_value);
    grid_.cells.push_back(static_cast<Cell>(value.value_or(0)));
    return value.has_value();
  }

  absl::Status BadCell(Text text, size_t place) const {
    if (!IsUtf8(text)) return LineError(line_, "", text);
    return absl::InvalidArgumentError(
        absl::StrFormat("line %d, column %d: a cell is %s, not '%s'", line_,
                        place + 1, rules_.a_cell_is, text.substr(0, 20)));
  }

  absl::Status TooManyCells() const {
    return LineError(line_,
                     absl::StrFormat("the grid is past the limit of %d cells",
                                     rules_.max_cells));
  }

  absl::Status CheckRow() {
    const size_t cells = grid_.cells.size() - grid_.rows * grid_.columns;
    if (grid_.rows++ == 0) {
      grid_.columns = cells;
      first_line_ = line_;
      if (title_.numbers > 0 && cells - title_.numbers <= 1)
        return title_.Ambiguous();
    }
    if (cells != grid_.columns) {
      return LineError(
          line_, absl::StrFormat(
                     "row %d has %d cells, and the first, on line %d, has %d",
                     grid_.rows, cells, first_line_, grid_.columns));
    }
    return grid_.cells.size() <= rules_.max_cells ? absl::OkStatus()
                                                  : TooManyCells();
  }

  const GridRules& rules_;
  Grid<Cell> grid_;
  Fields fields_;
  Title title_;  // The last.
  std::string held_;
  std::vector<Run> runs_;
  size_t run_digits_ = 0;
  std::optional<size_t> margin_;
  uint64_t line_ = 0;
  uint64_t first_line_ = 0;
  int depth_ = 0;
};

}  // namespace

template <class Cell>
absl::StatusOr<Grid<Cell>> ReadGrid(Source source, const GridRules& rules,
                                    const Stop* stop) {
  GridReader<Cell> reader(rules);
  const absl::Status status = ForEachLine(
      std::move(source), kMaxLineBytes, stop,
      [&](Text line, uint64_t number) { return reader.AddLine(line, number); },
      [&] { return reader.content(); });
  if (!status.ok()) return status;
  return reader.Finish();
}

template absl::StatusOr<Grid<uint8_t>> ReadGrid(Source, const GridRules&,
                                                const Stop*);
template absl::StatusOr<Grid<uint32_t>> ReadGrid(Source, const GridRules&,
                                                 const Stop*);

}  // namespace bitsolve

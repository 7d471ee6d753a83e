#include "bitsolve/core/sudoku/answer_writer.h"

#include <array>

#include "absl/strings/str_cat.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/sudoku/drawing.h"

namespace bitsolve::sudoku {
namespace {

// Appends the grid as a line, a drawing, or the last member of a JSON object.
void AppendInFormat(const AnswerWriter& writer, const Grid& grid,
                    const Grid& givens, std::string& out) {
  if (writer.format == Format::kBoard) {
    out += DrawText(grid, givens, writer.symbols, writer.bold);
  } else if (writer.format == Format::kSvg) {
    out += DrawSvg(grid, givens, writer.symbols);
  } else {
    AppendGrid(grid, writer.symbols, out);
    if (writer.format == Format::kJson) out += "\"}";
    out += '\n';
  }
}

}  // namespace

void AnswerWriter::Solved(const Grid& givens, const Grid& solution,
                          Uniqueness uniqueness, std::string& out) const {
  if (format == Format::kJson) {
    constexpr std::array kStatuses = {"unique", "multiple", "solved"};
    absl::StrAppend(&out, R"({"status":")",
                    kStatuses[static_cast<size_t>(uniqueness)],
                    R"(","solution":")");
  }
  AppendInFormat(*this, solution, givens, out);
  if (uniqueness != Uniqueness::kMultiple) return;
  if (format == Format::kPlain) {
    out.back() = ' ';
    out += "multiple\n";
  } else if (format == Format::kBoard) {
    out += "multiple: this is one of several solutions\n";
  }
}

void AnswerWriter::Listed(const Grid& givens, const Grid& solution,
                          uint64_t number, std::string& out) const {
  if (format == Format::kJson)
    absl::StrAppend(&out, R"({"puzzle":)", number, R"(,"solution":")");
  AppendInFormat(*this, solution, givens, out);
}

void AnswerWriter::Made(const Grid& puzzle, std::string& out) const {
  if (format == Format::kJson) out += R"({"status":"minimal","puzzle":")";
  AppendInFormat(*this, puzzle, puzzle, out);
}

void AnswerWriter::Word(absl::string_view word, std::string& out) const {
  if (format == Format::kJson) {
    absl::StrAppend(&out, R"({"status":")", word, "\"}\n");
  } else {
    absl::StrAppend(&out, word, "\n");
  }
}

void AnswerWriter::Counted(uint64_t count, bool at_limit,
                           std::string& out) const {
  if (format == Format::kJson) {
    absl::StrAppend(&out, R"({"count":")", count,
                    at_limit ? "\",\"at_limit\":true}\n" : "\"}\n");
  } else {
    absl::StrAppend(&out, count, at_limit ? "+\n" : "\n");
  }
}

void AnswerWriter::Fault(absl::string_view fault, std::string& out) const {
  if (format == Format::kJson) {
    absl::StrAppend(&out, R"({"status":"wrong","fault":)", JsonString(fault),
                    "}\n");
  } else {
    absl::StrAppend(&out, Printable(fault), "\n");
  }
}

}  // namespace bitsolve::sudoku

#include "bitsolve/core/sudoku/notation.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bitsolve/core/sudoku/parser.h"

namespace bitsolve::sudoku {
namespace {

std::vector<Notation> Candidates(NotationHints hints) {
  std::vector<Notation> candidates;
  // The likeliest come first, and win a tie.
  for (const int size : {9, 16, 25, 6, 4}) {
    if (hints.size.value_or(size) != size ||
        (size <= 9 && hints.symbols.has_value() && !hints.size.has_value()))
      continue;
    for (const Symbols symbols : {Symbols::kFromOne, Symbols::kFromZero,
                                  Symbols::kLetters, Symbols::kNumbers}) {
      if (size <= 9 ? symbols == Symbols::kFromOne
                    : hints.symbols.value_or(symbols) == symbols) {
        candidates.push_back({size, symbols});
      }
    }
  }
  return candidates;
}

// How well a notation reads the lines.
struct Reading {
  Notation notation;
  uint64_t first_line;  // Of the first sound puzzle.
  size_t puzzles;
  Grid first;
};

std::optional<Reading> Read(absl::string_view lines, Notation notation) {
  Parser parser(notation);
  parser.Parse(lines, Follows::kNothing);
  const auto records = parser.records();
  const auto first =
      std::ranges::find(records, Record::Kind::kPuzzle, &Record::kind);
  if (first == records.end()) return std::nullopt;
  const Grid& givens = first->puzzle.givens;
  // More zeros than one symbol can have are blanks.
  if (notation.symbols == Symbols::kFromZero &&
      std::ranges::count(givens.cells(), 1) > notation.size) {
    return std::nullopt;
  }
  const auto puzzles =
      std::ranges::count(records, Record::Kind::kPuzzle, &Record::kind);
  return Reading{notation, first->line, static_cast<size_t>(puzzles), givens};
}

size_t Givens(const Grid& grid) {
  return grid.cells().size() -
         static_cast<size_t>(std::ranges::count(grid.cells(), 0));
}

// Sixteen lines of 16 cells are one large grid only if they hold a symbol
// above 4.
bool AreSmallPuzzles(const Reading& large,
                     const std::vector<Reading>& readings) {
  return large.notation.size == 16 &&
         std::ranges::any_of(readings, [&](const Reading& small) {
           return small.notation.size == 4 &&
                  small.first_line == large.first_line && small.puzzles >= 16;
         });
}

std::vector<Reading> Readings(absl::string_view lines, NotationHints hints) {
  std::vector<Reading> readings;
  for (const Notation notation : Candidates(hints)) {
    const std::optional<Reading> reading = Read(lines, notation);
    if (reading.has_value()) readings.push_back(*reading);
    // Nothing else can come before it, so the usual file needs no more tries.
    if (reading.has_value() && notation.size == 9 && reading->first_line == 1)
      break;
  }
  std::vector<Reading> kept;
  std::ranges::copy_if(readings, std::back_inserter(kept),
                       [&](const Reading& reading) {
                         return !AreSmallPuzzles(reading, readings);
                       });
  // The first puzzle decides, then later ones, then whether zeros are symbols.
  std::ranges::stable_sort(kept, [](const Reading& a, const Reading& b) {
    if (a.first_line != b.first_line) return a.first_line < b.first_line;
    if (a.notation.size != b.notation.size)
      return a.notation.size > b.notation.size;
    return std::pair(a.puzzles, Givens(a.first)) >
           std::pair(b.puzzles, Givens(b.first));
  });
  return kept;
}

}  // namespace

absl::StatusOr<std::optional<Notation>> DetectNotation(absl::string_view lines,
                                                       NotationHints hints) {
  // A short look mostly settles it. A grid may take 700 lines of JSON.
  std::vector<Reading> readings;
  for (size_t look = 2048;; look *= 8) {
    const size_t end = std::min(lines.find('\n', look), lines.size() - 1) + 1;
    readings = Readings(lines.substr(0, end), hints);
    if (end == lines.size() ||
        (readings.size() == 1 && readings[0].notation.size != 4) ||
        (!readings.empty() && look > 2048)) {
      break;
    }
  }
  if (readings.empty()) return std::nullopt;
  const Reading& best = readings[0];
  if (readings.size() > 1 && Givens(best.first) > 0) {
    const Reading& next = readings[1];
    if (next.notation.size == best.notation.size &&
        next.first_line == best.first_line && next.puzzles == best.puzzles &&
        Givens(next.first) == Givens(best.first)) {
      const bool large = best.notation.size == 25;
      return absl::InvalidArgumentError(absl::StrFormat(
          "line %d: these symbols fit more than one alphabet; give --symbols "
          "%s or numbers",
          best.first_line,
          large ? "1-9A-P, 0-9A-O, A-Y" : "1-9A-G, 0-9A-F, A-P"));
    }
  }
  return best.notation;
}

Notation NearestNotation(absl::string_view lines, NotationHints hints) {
  // The size whose rows or whole grids are as long as the longest line.
  Fields fields;
  double longest = 0;
  bool digits = false;
  for (const absl::string_view line : absl::StrSplit(lines, '\n')) {
    fields.Split(line);
    if (absl::StrContains(line, "--")) continue;
    double length = 0;
    for (const absl::string_view field : fields.all())
      length += static_cast<double>(field.size());
    if (line.find_first_of("0._*") == absl::string_view::npos ||
        length <= longest)
      continue;
    longest = length;
    digits = line.find_first_of("123456789") != absl::string_view::npos;
  }
  const auto distance = [&](Notation notation) {
    const double size = notation.size;
    const double misfit = std::min(std::abs(std::log(longest / size)),
                                   std::abs(std::log(longest / size / size)));
    return std::pair(notation.size == 9 ? misfit / 4 : misfit,
                     (notation.symbols == Symbols::kLetters) == digits);
  };
  const std::vector<Notation> candidates = Candidates(hints);
  return longest == 0 ? candidates.front()
                      : std::ranges::min(candidates, {}, distance);
}

}  // namespace bitsolve::sudoku

// Works out a file's size and symbols from its first puzzle.
#ifndef BITSOLVE_CORE_SUDOKU_NOTATION_H_
#define BITSOLVE_CORE_SUDOKU_NOTATION_H_

#include <optional>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/core/sudoku/symbols.h"

namespace bitsolve::sudoku {

// What the user has said of a file. The rest is worked out.
struct NotationHints {
  std::optional<int> size = {};
  std::optional<Symbols> symbols = {};
};

// Looks at whole lines. Returns nothing if they hold no sound puzzle yet, and
// an error if its symbols can be read in two ways.
absl::StatusOr<std::optional<Notation>> DetectNotation(absl::string_view lines,
                                                       NotationHints hints);

// The notation in which to say what is wrong with lines that hold no sound
// puzzle.
Notation NearestNotation(absl::string_view lines, NotationHints hints);

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_NOTATION_H_

// The textbook search for one word: the reference and the baseline.
#ifndef BITSOLVE_CORE_WORDS_NAIVE_H_
#define BITSOLVE_CORE_WORDS_NAIVE_H_

#include <optional>

#include "absl/strings/string_view.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/words/alphabet.h"
#include "bitsolve/core/words/board.h"

namespace bitsolve::words {

// Tries each cell as the start and goes depth first, marking the cells visited.
// Returns the path whose cells come first, or nothing, also if the meter gave
// up. A node is a cell added to a path.
std::optional<Path> FindNaively(const Board& board, const TileSpellings& tiles,
                                Moves moves, absl::string_view spelling,
                                Meter& meter);

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_NAIVE_H_

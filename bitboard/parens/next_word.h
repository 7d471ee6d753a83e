// Lists balanced words by arithmetic on their bits.
#ifndef BITSOLVE_BITBOARD_PARENS_NEXT_WORD_H_
#define BITSOLVE_BITBOARD_PARENS_NEXT_WORD_H_

#include <cstddef>

#include "bitsolve/core/line_output.h"

namespace bitsolve::parens {

inline constexpr size_t kMaxPairsInAWord = 32;

// A node is a word. Requires pairs <= kMaxPairsInAWord.
void ListByBits(size_t pairs, Meter& meter, LineOutput& out);

}  // namespace bitsolve::parens

#endif  // BITSOLVE_BITBOARD_PARENS_NEXT_WORD_H_

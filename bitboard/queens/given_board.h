// Counts the solutions of a given board, as numbered units.
#ifndef BITSOLVE_BITBOARD_QUEENS_GIVEN_BOARD_H_
#define BITSOLVE_BITBOARD_QUEENS_GIVEN_BOARD_H_

#include <cstdint>
#include <memory>
#include <optional>

#include "bitsolve/core/isa.h"
#include "bitsolve/core/queens/board.h"
#include "bitsolve/core/subtrees.h"
#include "bitsolve/core/units.h"

namespace bitsolve::queens {

enum class Method { kNaive, kBitmask, kMrv, kFrontier, kSplit };

// These require a size up to kMaxListSize, or kMaxCountSize for kSplit.

// The method that is expected to count the board soonest, or `limit` solutions.
Method FastestMethod(const Board& board, Isa isa,
                     std::optional<uint64_t> limit);

std::unique_ptr<Units> BoardUnits(const Board& board, Method method, Isa isa,
                                  Cut cut);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_BITBOARD_QUEENS_GIVEN_BOARD_H_

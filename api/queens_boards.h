// Whole solutions of N-Queens, and boards with placed queens and blocks.
//
//   bitsolve::queens::Board board(8);
//   board.at(0, 3) = bitsolve::queens::Cell::kQueen;
//   auto solved = bitsolve::queens::Solve(board);
//
// A board whose queens attack each other has no solution; FindAttack names
// them.
#ifndef BITSOLVE_API_QUEENS_BOARDS_H_
#define BITSOLVE_API_QUEENS_BOARDS_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/core/queens/board.h"
#include "bitsolve/core/queens/size.h"
#include "bitsolve/core/queens/text.h"

namespace bitsolve::queens {

// The engines of each call beside "auto".
std::vector<EngineInfo> BoardCountEngines();
std::vector<EngineInfo> ListEngines();
std::vector<EngineInfo> SolveEngines();

struct Solved {
  std::optional<Solution> solution;  // Empty if there is none.
  Stats stats;
};

// For n up to kMaxSolveSize. With a seed, the solution is a random one.
absl::StatusOr<Solved> Solve(size_t n, const Options& options = {});

// For a size up to kMaxBoardSize.
absl::StatusOr<Solved> Solve(const Board& board, const Options& options = {});

// The next three are for a size up to kMaxListSize.

absl::StatusOr<CountResult> CountSolutions(const Board& board,
                                           const Options& options = {});

// kUnique is the least of each class under rotation and reflection, and needs
// an empty board.
enum class Which { kAll, kUnique };

// Calls `visit` with the columns of each solution in lexicographic order, one
// call at a time, from any thread. Returns how many there were.
absl::StatusOr<CountResult> List(
    const Board& board, Which which,
    const std::function<void(std::span<const uint8_t> columns)>& visit,
    const Options& options = {});

// The same as text, in kPlain, kJson or kBoard.
absl::StatusOr<CountResult> ListText(const Board& board, Which which,
                                     const Sink& sink,
                                     const Options& options = {});

// Reads exactly one drawn board. NotFound if the text has none.
absl::StatusOr<Board> ReadBoard(Source source, const Stop* stop = nullptr);

// Writes a line for each placement or drawn board, in kPlain or kJson: "ok",
// "attack" and two squares, "incomplete" or "invalid".
absl::StatusOr<StreamResult> CheckText(Source source, const Sink& sink,
                                       const Options& options = {});

}  // namespace bitsolve::queens

#endif  // BITSOLVE_API_QUEENS_BOARDS_H_

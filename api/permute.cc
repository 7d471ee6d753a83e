#include "bitsolve/api/permute.h"

#include <array>

#include "bitsolve/api/internal/line_calls.h"
#include "bitsolve/api/internal/tree_calls.h"
#include "bitsolve/bitboard/permute/formula.h"
#include "bitsolve/bitboard/permute/successor.h"
#include "bitsolve/core/permute/textbook.h"

namespace bitsolve::permute {
namespace {

using internal::EngineCall;
using internal::kNaiveEngine;

constexpr auto kSearch = internal::OnTheTemplate(
    {"search", "the search template, on a count for each kind of tile"});
constexpr auto kSuccessor = internal::Serial(
    {"successor", "each order from the last, for ASCII letters"});
constexpr auto kFormula =
    internal::Serial({"formula", "a multinomial, or a generating function"});
constexpr std::array kCountEngines = {kNaiveEngine, kSearch, kFormula};
constexpr std::array kListEngines = {kNaiveEngine, kSearch, kSuccessor};
static_assert(kMaxTiles <= kMaxNaiveDepth);

absl::StatusOr<Tiles> TilesOf(const Puzzle& puzzle) {
  constexpr size_t kMaxBytes = 100 * kMaxTiles;
  absl::Status status =
      internal::CheckLimit(puzzle.tiles.size(), kMaxBytes, "bytes of tiles");
  if (!status.ok()) return status;
  absl::StatusOr<Tiles> tiles = ParseTiles(puzzle.tiles);
  if (tiles.ok())
    status = internal::CheckLimit(tiles->total, kMaxTiles, "tiles");
  if (!status.ok()) return status;
  return tiles;
}

absl::Status Enumerate(const Tiles& tiles, bool any_length, EngineCall& call,
                       LineOutput& out) {
  if (!any_length && tiles.total < 100) out.Expect(CountOrders(tiles).get_d());
  if (call.Uses(kSearch))
    return internal::ListLines(Sequence(tiles, any_length), call, out);
  if (call.Uses(kSuccessor) && !AreBytes(tiles))
    return absl::InvalidArgumentError("this engine is for ASCII letters");
  (call.Uses(kSuccessor) ? ListBySuccessor : ListNaive)(tiles, any_length,
                                                        call.meter(), out);
  return absl::OkStatus();
}

}  // namespace

std::vector<EngineInfo> CountEngines() {
  return internal::InfoOf(kCountEngines);
}

std::vector<EngineInfo> ListEngines() { return internal::InfoOf(kListEngines); }

absl::StatusOr<BigCountResult> CountSolutions(const Puzzle& puzzle,
                                              const Options& options) {
  const absl::StatusOr<Tiles> tiles = TilesOf(puzzle);
  if (!tiles.ok()) return tiles.status();
  return internal::CountWith(
      options, kCountEngines, kFormula,
      [&](EngineCall& call) -> internal::Computed {
        if (!call.Uses(kFormula)) return std::nullopt;
        if (!puzzle.any_length) return CountOrders(*tiles).get_str();
        const auto count = CountSequences(*tiles, call.memory(), call.meter());
        if (count.has_value()) return count->get_str();
        return call.meter().gave_up()
                   ? call.Outcome()
                   : internal::NeedsMemory("the polynomials", call.memory());
      },
      [&](EngineCall& call, LineOutput& out) {
        return Enumerate(*tiles, puzzle.any_length, call, out);
      });
}

absl::StatusOr<CountResult> List(const Puzzle& puzzle, const EachLine& each,
                                 const Options& options) {
  return ListText(puzzle, internal::LineByLine(each), options);
}

absl::StatusOr<CountResult> ListText(const Puzzle& puzzle, const Sink& sink,
                                     const Options& options) {
  const absl::StatusOr<Tiles> tiles = TilesOf(puzzle);
  if (!tiles.ok()) return tiles.status();
  return internal::ListWith(
      options, kListEngines, AreBytes(*tiles) ? kSuccessor : kSearch, sink,
      internal::AsJsonString("tiles"), [&](EngineCall& call, LineOutput& out) {
        return Enumerate(*tiles, puzzle.any_length, call, out);
      });
}

}  // namespace bitsolve::permute

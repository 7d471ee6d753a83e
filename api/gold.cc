#include "bitsolve/api/gold.h"

#include <algorithm>
#include <array>
#include <limits>

#include "bitsolve/api/internal/tree_calls.h"
#include "bitsolve/bitboard/gold/trail.h"
#include "bitsolve/core/gold/textbook.h"
#include "bitsolve/core/grid/reader.h"

namespace bitsolve::gold {
namespace {

using internal::EngineCall;
using internal::kNaiveEngine;

constexpr auto kBitboard = internal::OnTheTemplate(
    {"bitboard", "paths on bitboards, bounded by the gold in reach"});
constexpr std::array kEngines = {kNaiveEngine, kBitboard};

// Replaces `best` if the patch has a better path.
template <size_t kWords, size_t... kWider>
absl::Status Improve(const PatchTables& tables, EngineCall& call, Haul& best) {
  if constexpr (sizeof...(kWider) > 0) {
    if (tables.patch.area() > 64 * kWords)
      return Improve<kWider...>(tables, call, best);
  }
  std::optional<Trail<kWords>> trail;
  absl::Status status =
      internal::FindBest(Trail<kWords>(tables), best.gold, call, trail);
  if (trail.has_value()) best = trail->haul();
  return status;
}

absl::Status SolveBy(const Mine& mine, EngineCall& call, Solved& solved) {
  if (!mine.Valid(kMaxCells)) return internal::BadGrid(kMaxCells);
  const std::vector<Patch> patches = PatchesOf(mine);
  absl::Status status;
  for (const Patch& patch : patches) {
    status.Update(call.CheckDepth(patch.places.size(), "cells in a patch"));
    status.Update(internal::CheckLimit(
        patch.area(), kMaxPatchArea, "cells in the rectangle around a patch"));
  }
  if (!status.ok()) return status;
  if (call.Uses(kNaiveEngine)) {
    solved.best = SolveNaive(mine, call.meter());
    solved.ended = call.Outcome();
    return status;
  }
  for (const Patch& patch : patches) {
    if (patch.total <= solved.best.gold || !solved.ended.ok()) break;
    solved.ended = Improve<1, 2, 8, kMaxPatchArea / 64>(
        PatchTables(mine, patch), call, solved.best);
  }
  return status;
}

}  // namespace

std::vector<EngineInfo> Engines() { return internal::InfoOf(kEngines); }

absl::StatusOr<Mine> Read(Source source, const Stop* stop) {
  return internal::CatchingLimits([&] {
    return ReadGrid<uint32_t>(std::move(source),
                              {std::numeric_limits<uint32_t>::max(), kMaxCells,
                               "a whole number from 0 to 4294967295"},
                              stop);
  });
}

absl::StatusOr<Solved> Solve(const Mine& mine, const Options& options) {
  Solved solved;
  return internal::WithStats(
      internal::RunEngine(
          options, EngineCall::kNeither, kEngines, kBitboard,
          [&](EngineCall& call) { return SolveBy(mine, call, solved); }),
      solved);
}

}  // namespace bitsolve::gold

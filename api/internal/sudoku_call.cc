#include "bitsolve/api/internal/sudoku_call.h"

#include <array>

#include "absl/strings/str_format.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/api/sudoku.h"
#include "bitsolve/bitboard/sudoku/lanes.h"
#include "bitsolve/bitboard/sudoku/mrv.h"

namespace bitsolve::sudoku {
namespace {

struct Entry {
  internal::EngineTraits traits;
  Method (*method)(int size, Isa isa);
};

template <bool kLearning>
Method Mrv(int size, Isa /*isa*/) {
  return {.new_engine = [size] { return NewMrvEngine(size, kLearning); }};
}

constexpr Entry kNaive = {
    {{"naive", "the first empty cell, scanning its row, column and box"}},
    [](int, Isa) { return Method{SearchNaive}; }};
constexpr Entry kBitset = {
    {.info = {"bitset", "the same order, with candidate bitsets"},
     .traces = true},
    [](int, Isa) { return Method{SearchWithBitsets}; }};
constexpr Entry kMrv = {
    {.info = {"mrv", "fewest candidates first, with naked and hidden singles"},
     .threads = true},
    Mrv<false>};
constexpr Entry kSat = {
    {.info = {"sat", "mrv, then clause learning for a hard puzzle"},
     .threads = true},
    Mrv<true>};
constexpr Entry kLanes = {
    {.info = {"lanes", "9x9 only: a search in each lane of a vector"},
     .threads = true,
     .vectors = true},
    [](int /*size*/, Isa isa) {
      return Method{.new_engine = [isa] { return NewLanesEngine(isa); }};
    }};
constexpr std::array kEngines = {&kNaive, &kBitset, &kMrv, &kSat, &kLanes};

}  // namespace

std::vector<EngineInfo> Engines() { return internal::InfoOf(kEngines); }

absl::Status Call::Choose(int size) {
  const auto chosen =
      internal::ChooseEngine(kEngines, options(), size == 9 ? kLanes : kSat);
  if (!chosen.ok()) return chosen.status();
  const Entry& engine = **chosen;
  if (&engine == &kLanes && size != 9) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "the lanes engine is for 9x9 grids, not %dx%d", size, size));
  }
  absl::Status status = Adopt(engine.traits);
  if (status.ok()) method_ = engine.method(size, isa());
  return status;
}

absl::Status Call::Finish(Solver& solver, Job& job, uint64_t limit,
                          double share) {
  return Used(solver.Finish(job, limit, threads(), share));
}

absl::Status Call::List(Solver& solver, Job& job, uint64_t limit, double share,
                        Found found) {
  bool wanted = true;
  const int used = solver.List(
      job, limit, threads(), share,
      [&](const Grid& solution) { return wanted = found(solution); });
  return wanted ? Used(used) : absl::OkStatus();
}

}  // namespace bitsolve::sudoku

#include "bitsolve/api/internal/sudoku_call.h"

#include <algorithm>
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
    {{"bitset", "the same order, with candidate bitsets"}},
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

Call::Call(const Options& options, Takes takes)
    : options_(options), takes_(takes), run_(internal::StartRun(options)) {
  run_.limit.reset();  // It is for each puzzle, not for the run.
  if (run_.progress == nullptr) run_.progress = &own_progress_;
}

absl::Status Call::Choose(int size) {
  const auto chosen =
      internal::ChooseEngine(kEngines, options_, size == 9 ? kLanes : kSat);
  if (!chosen.ok()) return chosen.status();
  const Entry& engine = **chosen;
  if (&engine == &kLanes && size != 9) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "the lanes engine is for 9x9 grids, not %dx%d", size, size));
  }
  if (options_.limit.has_value() && takes_ != kLimit)
    return absl::InvalidArgumentError("this takes no limit");
  if (options_.seed.has_value() && takes_ != kSeed)
    return absl::InvalidArgumentError("this takes no seed");
  const auto threads = internal::ChooseThreads(
      options_, engine.traits.threads ? kMaxThreads : 1, 0);
  if (!threads.ok()) return threads.status();
  threads_ = *threads;
  const Isa isa = internal::ChooseIsa(options_);
  method_ = engine.method(size, isa);
  stats_.engine = engine.traits.info.name;
  stats_.isa = engine.traits.vectors ? std::optional(isa) : std::nullopt;
  return absl::OkStatus();
}

absl::Status Call::Finish(Solver& solver, Job& job, uint64_t limit,
                          double share) {
  threads_used_ =
      std::max(threads_used_, solver.Finish(job, limit, threads_, share));
  return job.finished ? absl::OkStatus() : internal::StoppedError(run_);
}

absl::Status Call::List(Solver& solver, Job& job, uint64_t limit, double share,
                        Found found) {
  bool wanted = true;
  const int threads = solver.List(
      job, limit, threads_, share,
      [&](const Grid& solution) { return wanted = found(solution); });
  threads_used_ = std::max(threads_used_, threads);
  return job.finished || !wanted ? absl::OkStatus()
                                 : internal::StoppedError(run_);
}

absl::Status Call::RunStream(StreamSpec spec) {
  spec.threads = threads_;
  const absl::StatusOr<int> threads = RunOrderedStream(spec, run_.stop);
  threads_used_ = std::max(threads_used_, threads.value_or(1));
  return threads.status();
}

absl::Status Call::Stopped() const {
  return run_.stop.Requested() ? internal::StoppedError(run_)
                               : absl::OkStatus();
}

Stats Call::stats() const {
  Stats stats = stats_;
  stats.threads = threads_used_;
  stats.nodes = run_.progress->nodes();
  return stats;
}

}  // namespace bitsolve::sudoku

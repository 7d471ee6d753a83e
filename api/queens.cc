#include "bitsolve/api/queens.h"

#include <algorithm>
#include <array>
#include <memory>
#include <random>
#include <utility>

#include "absl/strings/str_format.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/bitboard/queens/bitmask.h"
#include "bitsolve/bitboard/queens/given_board.h"
#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/bitboard/queens/symmetric.h"
#include "bitsolve/core/queens/textbook.h"
#include "bitsolve/core/sample_mean.h"
#include "bitsolve/core/subtrees.h"

namespace bitsolve::queens {
namespace {

// A textbook search, uncut.
template <void (*kSearch)(int n, Meter& meter)>
std::unique_ptr<Units> Textbook(int n, Isa /*isa*/, Cut /*cut*/) {
  return UnitsOf(std::vector{n}, kSearch);
}

struct Engine {
  internal::EngineTraits traits;
  std::unique_ptr<Units> (*cut)(int n, Isa isa, Cut cut);
  int threads_pay_from = 0;  // On smaller boards, starting them takes longer.
};

constexpr Engine kNaive = {{{"naive", "scans the board for each square"}},
                           Textbook<CountNaive>};
constexpr Engine kSets = {{{"sets", "three boolean arrays"}},
                          Textbook<CountWithSets>};
constexpr Engine kStack = {{{"stack", "the same, without recursion"}},
                           Textbook<CountWithStack>};
constexpr Engine kBitmask = {
    {.info = {"bitmask", "column and diagonal masks, and the mirror symmetry"},
     .threads = true,
     .traces = true},
    [](int n, Isa isa, Cut cut) {
      // A trace shows the whole tree, with no symmetry to explain.
      return cut == Cut::kWhole ? BoardUnits(Board(static_cast<size_t>(n)),
                                             Method::kBitmask, isa, cut)
                                : BitmaskUnits(n);
    },
    11};
constexpr Engine kSplit = {
    {.info = {"split", "counts light and dark squares apart, on vectors"},
     .threads = true,
     .vectors = true},
    [](int n, Isa isa, Cut /*cut*/) -> std::unique_ptr<Units> {
      return std::make_unique<SplitUnits>(n, isa);
    },
    13};
constexpr std::array kEngines = {&kNaive, &kSets, &kStack, &kBitmask, &kSplit};

// Below this size, making the split's tables takes longer than a plain search.
constexpr int kSplitPaysFrom = 10;

// `automatic` is the engine that "auto" stands for.
absl::StatusOr<const Engine*> ChooseEngine(int n, const Options& options,
                                           const Engine& automatic) {
  if (n < 0 || n > kMaxCountSize) {
    return absl::InvalidArgumentError(
        absl::StrFormat("N must be from 0 to %d, not %d", kMaxCountSize, n));
  }
  return internal::ChooseEngine(kEngines, options, automatic);
}

Stats StatsFor(const Engine& engine, Isa isa, const Stopwatch& setup) {
  Stats stats;
  stats.engine = engine.traits.info.name;
  if (engine.traits.vectors) stats.isa = isa;
  stats.setup = setup.Elapsed();
  return stats;
}

absl::StatusOr<Estimate> SampleSplit(int n, Seconds duration,
                                     const Options& options) {
  constexpr uint64_t kFewestSamples = 8;
  const Stopwatch setup;
  Run run = internal::StartRun(options);
  const SplitUnits units(n, internal::ChooseIsa(options));
  const auto threads =
      internal::ChooseThreads(options, 1, units.BytesPerCounter());
  if (!threads.ok()) return threads.status();
  TileCounter counter(units.spec());
  Stats stats = StatsFor(kSplit, units.spec().isa, setup);

  const Stopwatch search;
  std::mt19937_64 random(options.seed.value_or(0));
  Meter meter(run);
  SampleMean seconds;
  for (double spent = 0; seconds.count() < kFewestSamples ||
                         spent < std::min(duration.count(), seconds.mean());) {
    seconds.Add(units.SampleSeconds(counter, random, meter));
    if (!meter.Check()) return internal::StoppedError(run);
    const double now = search.WallSeconds();
    meter.Advance((now - std::exchange(spent, now)) / duration.count());
  }
  meter.Finish();
  stats.nodes = meter.nodes();
  stats.search = search.Elapsed();
  return Estimate{seconds.mean(), seconds.StandardError(), seconds.count(),
                  stats};
}

}  // namespace

std::vector<EngineInfo> Engines() { return internal::InfoOf(kEngines); }

absl::StatusOr<CountResult> CountSolutions(int n, const Options& options) {
  const bool split = n >= kSplitPaysFrom || options.isa.has_value();
  const auto chosen = ChooseEngine(n, options, split ? kSplit : kBitmask);
  if (!chosen.ok()) return chosen.status();
  if (options.seed.has_value()) {
    return absl::InvalidArgumentError("a count takes no seed");
  }
  const Engine& engine = **chosen;
  return internal::CatchingLimits([&] {
    const Stopwatch setup;
    Run run = internal::StartRun(options);
    const Isa isa = internal::ChooseIsa(options);
    const std::unique_ptr<Units> units =
        engine.cut(n, isa, internal::CutFor(options));
    const bool threads =
        options.threads.has_value() || n >= engine.threads_pay_from;
    return internal::CountUnits(*units, options, threads ? kMaxThreads : 1, run,
                                StatsFor(engine, isa, setup));
  });
}

absl::StatusOr<CountResult> CountUnique(int n, const Options& options) {
  // A class has eight solutions at most.
  constexpr uint64_t kGreatestLimit = ~uint64_t{0} / 8;
  Options of_total = options;
  of_total.limit.reset();
  if (options.limit.value_or(~uint64_t{0}) <= kGreatestLimit)
    of_total.limit = 8 * *options.limit;
  const Stopwatch spent;
  absl::StatusOr<CountResult> result = CountSolutions(n, of_total);
  if (result.ok() && !result->at_limit) {
    Options rest = options;
    if (rest.timeout.has_value()) *rest.timeout -= Seconds(spent.WallSeconds());
    result = UniqueFromTotal(n, *result, rest);
  }
  if (result.ok() && options.limit.has_value() &&
      result->count >= *options.limit)
    return CountResult{*options.limit, true, result->stats};
  return result;
}

absl::StatusOr<CountResult> UniqueFromTotal(int n, const CountResult& total,
                                            const Options& options) {
  const Options own = {.threads = options.threads,
                       .timeout = options.timeout,
                       .stop = options.stop,
                       .progress = options.progress};
  const auto chosen = ChooseEngine(n, {.threads = options.threads}, kBitmask);
  if (!chosen.ok()) return chosen.status();
  if (n < 2) return total;
  return internal::CatchingLimits([&]() -> absl::StatusOr<CountResult> {
    constexpr int kThreadsPayFrom = 16;
    Run run = internal::StartRun(own);
    const auto kept =
        internal::CountUnits(*SymmetricUnits(n), own,
                             n < kThreadsPayFrom ? 1 : kMaxThreads, run, {});
    if (!kept.ok()) return kept.status();
    const Count images = total.count + kept->count;
    if (images % 8 != 0 || total.at_limit)
      return absl::FailedPreconditionError(
          absl::StrFormat("%d is not the total of N=%d", total.count, n));
    CountResult unique = {images / 8, false, total.stats};
    unique.stats.nodes += kept->stats.nodes;
    unique.stats.search += kept->stats.search;
    return unique;
  });
}

absl::StatusOr<Estimate> EstimateCount(int n, Seconds duration,
                                       const Options& options) {
  const auto chosen = ChooseEngine(n, options, kSplit);
  if (!chosen.ok()) return chosen.status();
  if (*chosen != &kSplit || options.threads > 1 || options.limit.has_value()) {
    return absl::InvalidArgumentError(
        "an estimate is for the split engine on one thread, with no limit");
  }
  if (!(duration.count() > 0)) {
    return absl::InvalidArgumentError("the duration must be above 0 seconds");
  }
  return internal::CatchingLimits(
      [&] { return SampleSplit(n, duration, options); });
}

}  // namespace bitsolve::queens

#include "bitsolve/api/queens_boards.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/str_format.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/api/internal/stream_call.h"
#include "bitsolve/bitboard/queens/given_board.h"
#include "bitsolve/bitboard/queens/large_board.h"
#include "bitsolve/bitboard/queens/mrv_board.h"
#include "bitsolve/bitboard/simd/cpu.h"
#include "bitsolve/core/queens/one_solution.h"
#include "bitsolve/core/queens/scanning.h"
#include "bitsolve/parallel/queens/listing.h"

namespace bitsolve::queens {
namespace {

using internal::StreamCall;

struct Engine {
  internal::EngineTraits traits;
  Method method = Method::kMrv;
};

constexpr Engine OnOneThread(Engine engine) {
  engine.traits.threads = false;
  return engine;
}

constexpr Engine kNaive = {{{"naive", "scans the board for each square"}},
                           Method::kNaive};
constexpr Engine kBitmask = {{.info = {"bitmask", "column and diagonal masks"},
                              .threads = true,
                              .traces = true},
                             Method::kBitmask};
constexpr Engine kMrv = {
    {.info = {"mrv", "a given board, from its tightest line"},
     .threads = true,
     .vectors = true,
     .traces = true},
    Method::kMrv};
constexpr Engine kFrontier = {
    {.info = {"frontier", "a given board or a list, row by row on vectors"},
     .threads = true,
     .vectors = true},
    Method::kFrontier};
constexpr Engine kSplit = {
    {.info = {"split", "counts light and dark squares apart, on vectors"},
     .threads = true,
     .vectors = true},
    Method::kSplit};
constexpr Engine kOneBitmask = OnOneThread(kBitmask);
// To solve, it restarts, which the search template does not.
constexpr Engine kOneMrv = {{.info = kMrv.traits.info, .vectors = true}};
constexpr Engine kLines = {
    {{"lines", "as mrv, on counts, for a board of any size"}}};
constexpr Engine kLocal = {{{"local", "the empty board, by local search"}}};
constexpr Engine kFormula = {
    {{"formula", "the empty board, by knight's moves"}}};

constexpr std::array kCountEngines = {&kNaive, &kBitmask, &kMrv, &kFrontier,
                                      &kSplit};  // By Method.
constexpr std::array kListEngines = {&kNaive, &kOneBitmask, &kFrontier};
constexpr std::array kBoardSolveEngines = {&kNaive, &kLines, &kOneMrv};
constexpr std::array kSolveEngines = {&kNaive, &kLines, &kOneMrv, &kLocal,
                                      &kFormula};

absl::Status CheckSize(size_t size, size_t most, absl::string_view task) {
  if (size <= most) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrFormat(
      "the limit %s is N=%d, and this board has N=%d", task, most, size));
}

class Call : public StreamCall {
 public:
  using StreamCall::isa;
  using StreamCall::StreamCall;

  template <size_t kCount>
  absl::StatusOr<const Engine*> Choose(
      const std::array<const Engine*, kCount>& engines,
      const Engine& automatic) {
    absl::StatusOr<const Engine*> engine =
        internal::ChooseEngine(engines, options(), automatic);
    const absl::Status status =
        engine.ok() ? Adopt((*engine)->traits) : engine.status();
    if (!status.ok()) return status;
    return engine;
  }
};

// Runs `find(meter)`, which returns the solution if there is one.
template <class Find>
absl::StatusOr<Solved> SolveBy(Call& call, const Find& find) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<Solved> {
    const Stopwatch search;
    Meter meter(call.run(), 0);
    std::optional<Solution> solution = find(meter);
    meter.Finish();
    if (meter.gave_up()) return call.Stopped();
    return Solved{std::move(solution), call.stats(search)};
  });
}

// `prepare` and `deliver` are those of a Listing.
absl::StatusOr<CountResult> ListBatches(
    const Board& board, Which which, const Options& options,
    const std::function<void(Batch&)>& prepare,
    const std::function<absl::Status(Batch&)>& deliver) {
  const absl::Status fits = CheckSize(board.size(), kMaxListSize, "for a list");
  if (!fits.ok()) return fits;
  if (which == Which::kUnique && board != Board(board.size()))
    return absl::InvalidArgumentError(
        "only the empty board has a list of unique solutions");
  Call call(options, StreamCall::kLimit);
  const auto engine = call.Choose(kListEngines, kFrontier);
  if (!engine.ok()) return engine.status();
  CountResult result;
  const auto deliver_to_limit = [&](Batch& batch) {
    const bool last = options.limit.has_value() &&
                      result.count + batch.count >= *options.limit;
    if (last) {
      batch.count = absl::Uint128Low64(*options.limit - result.count);
      prepare(batch);
    }
    result.count += batch.count;
    const absl::Status status =
        batch.count > 0 ? deliver(batch) : absl::OkStatus();
    result.at_limit = last && status.ok();
    return result.at_limit ? absl::CancelledError("at the limit") : status;
  };
  return internal::CatchingLimits([&]() -> absl::StatusOr<CountResult> {
    const Stopwatch search;
    const StreamEnd end =
        RunListing({board, which == Which::kUnique, (*engine)->method,
                    call.isa(), call.threads(), prepare, deliver_to_limit},
                   call.run());
    if (!result.at_limit) {
      const absl::Status status =
          end.status.ok() || absl::IsCancelled(end.status) ? call.Stopped()
                                                           : end.status;
      if (!status.ok()) return status;
      if (!end.status.ok()) return end.status;
    }
    result.stats = call.stats(search);
    result.stats.threads = end.threads;
    return result;
  });
}

}  // namespace

std::vector<EngineInfo> BoardCountEngines() {
  return internal::InfoOf(kCountEngines);
}
std::vector<EngineInfo> ListEngines() { return internal::InfoOf(kListEngines); }
std::vector<EngineInfo> SolveEngines() {
  return internal::InfoOf(kSolveEngines);
}

absl::StatusOr<Solved> Solve(size_t n, const Options& options) {
  const bool searches =
      std::ranges::any_of(kBoardSolveEngines, [&](const Engine* engine) {
        return options.engine == engine->traits.info.name;
      });
  const absl::Status fits = searches
                                ? CheckSize(n, kMaxBoardSize, "for this engine")
                                : CheckSize(n, kMaxSolveSize, "to solve");
  if (!fits.ok()) return fits;
  if (searches) return Solve(Board(n), options);
  const bool local = options.engine == "auto"
                         ? options.seed.has_value()
                         : options.engine == kLocal.traits.info.name;
  Call call(options, local ? StreamCall::kSeed : StreamCall::kNeither);
  const auto engine = call.Choose(kSolveEngines, local ? kLocal : kFormula);
  if (!engine.ok()) return engine.status();
  return SolveBy(call, [&](Meter& meter) {
    return local ? RandomSolution(n, call.Seed(), meter) : Construct(n);
  });
}

absl::StatusOr<Solved> Solve(const Board& board, const Options& options) {
  const absl::Status fits =
      options.engine == kMrv.traits.info.name
          ? CheckSize(board.size(), kMaxListSize, "for this engine")
          : CheckSize(board.size(), kMaxBoardSize, "for a given board");
  if (!fits.ok()) return fits;
  const bool naive = options.engine == kNaive.traits.info.name;
  Call call(options, naive ? StreamCall::kNeither : StreamCall::kSeed);
  const auto engine = call.Choose(
      kBoardSolveEngines, board.size() <= kMaxListSize ? kOneMrv : kLines);
  if (!engine.ok()) return engine.status();
  return SolveBy(call, [&](Meter& meter) {
    const auto search = [&](auto problem) {
      Random random(options.seed.value_or(0), 0);
      return FindSolution(problem, random, meter);
    };
    if (*engine == &kOneMrv)
      return search(MrvBoard(WithQueensAsBlocks(board), call.isa()));
    if (*engine == &kLines)
      return search(LargeBoard(WithQueensAsBlocks(board)));
    std::optional<Solution> first;
    ScanForSolutions(board, meter, [&](const Solution& solution) {
      first = solution;
      return false;
    });
    return first;
  });
}

absl::StatusOr<CountResult> CountSolutions(const Board& board,
                                           const Options& options) {
  const absl::Status fits =
      options.engine == kSplit.traits.info.name
          ? CheckSize(board.size(), kMaxCountSize, "for this engine")
          : CheckSize(board.size(), kMaxListSize, "to count a given board");
  if (!fits.ok()) return fits;
  if (options.seed.has_value())
    return absl::InvalidArgumentError("a count takes no seed");
  return internal::CatchingLimits([&]() -> absl::StatusOr<CountResult> {
    const Stopwatch setup;
    const Method method =
        options.engine == "auto"
            ? FastestMethod(board, SupportedIsas().front(), options.limit)
            : Method::kMrv;
    const auto engine = internal::ChooseEngine(
        kCountEngines, options, *kCountEngines[static_cast<size_t>(method)]);
    if (!engine.ok()) return engine.status();
    Run run = internal::StartRun(options);
    const Isa isa = internal::ChooseIsa(options);
    const std::unique_ptr<Units> units =
        BoardUnits(board, (*engine)->method, isa, internal::CutFor(options));
    Stats stats;
    stats.engine = (*engine)->traits.info.name;
    if ((*engine)->traits.vectors) stats.isa = isa;
    stats.setup = setup.Elapsed();
    return internal::CountUnits(*units, options, kMaxThreads, run, stats);
  });
}

absl::StatusOr<CountResult> List(
    const Board& board, Which which,
    const std::function<void(std::span<const uint8_t> columns)>& visit,
    const Options& options) {
  const size_t n = board.size();
  return ListBatches(
      board, which, options, [](Batch&) {},
      [&](Batch& batch) {
        for (size_t i = 0; i < batch.count; ++i)
          visit(std::span(batch.columns).subspan(i * n, n));
        return absl::OkStatus();
      });
}

absl::StatusOr<CountResult> ListText(const Board& board, Which which,
                                     const Sink& sink, const Options& options) {
  if (sink.format == Format::kSvg)
    return absl::InvalidArgumentError("a list has no picture");
  return ListBatches(
      board, which, options,
      [&](Batch& batch) {
        batch.text.clear();
        AppendSolutions(board, batch.columns, batch.count, sink.format,
                        batch.text);
      },
      [&](Batch& batch) { return sink.write(batch.text); });
}

}  // namespace bitsolve::queens

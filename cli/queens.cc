// The commands `bitsolve queens ...`.
#include "bitsolve/api/queens.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/queens_boards.h"
#include "bitsolve/cli/command.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/queens_boards.h"
#include "bitsolve/cli/queens_counts.h"
#include "bitsolve/cli/queens_ledger.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/cli/values.h"

namespace bitsolve::cli {
namespace {

absl::StatusOr<int> ParseSize(absl::string_view text) {
  const auto size = ParseNumber("N", text, 0, queens::kMaxCountSize);
  if (!size.ok()) return size.status();
  return static_cast<int>(*size);
}

struct Sizes {
  int first;
  int last;
  bool is_range;
};

absl::StatusOr<Sizes> ParseSizes(absl::string_view text) {
  const bool is_range = absl::StrContains(text, "..");
  const std::pair<absl::string_view, absl::string_view> ends =
      absl::StrSplit(text, absl::MaxSplits("..", 1));
  const absl::StatusOr<int> first = ParseSize(ends.first);
  const absl::StatusOr<int> last = is_range ? ParseSize(ends.second) : first;
  if (!is_range && !first.ok()) return first.status();
  if (!first.ok() || !last.ok() || *first > *last) {
    return absl::InvalidArgumentError(
        absl::StrFormat("a range must be A..B with 0 <= A <= B <= %d, not '%s'",
                        queens::kMaxCountSize, text));
  }
  return Sizes{*first, *last, is_range};
}

absl::StatusOr<Exit> RunLongCount(int n, const Settings& settings,
                                  Monitor& monitor) {
  const queens::Campaign& campaign = settings.campaign;
  if (settings.unique &&
      (campaign.shard.has_value() || !campaign.units.empty()))
    return absl::InvalidArgumentError(
        "--unique needs the whole count; give it to merge");
  absl::StatusOr<CountResult> result = CountWithLedger(n, settings, monitor);
  if (!result.ok() || settings.silent) return Answered(result.status());
  result = UniqueIfAsked(n, *result, settings, monitor);
  if (!result.ok()) return result.status();
  const bool json = settings.format == Format::kJson;
  std::string line = CountLine(n, *result, false, json);
  if (campaign.shard.has_value()) {
    const std::string shard =
        absl::StrCat(campaign.shard->number, "/", campaign.shard->count);
    line = json ? absl::StrFormat(
                      "{\"n\":%d,\"shard\":\"%s\",\"subtotal\":\"%d\"}\n", n,
                      shard, result->count)
                : absl::StrCat("shard ", shard, " ", line);
  } else if (!campaign.units.empty()) {
    line = json ? absl::StrFormat("{\"n\":%d,\"subtotal\":\"%d\"}\n", n,
                                  result->count)
                : "units " + line;
  }
  return Answered(Answer(line, result->stats, settings));
}

absl::StatusOr<Exit> RunCount(const Settings& settings, Monitor& monitor) {
  const absl::Status usage = CheckSizeOrBoard(settings);
  if (!usage.ok()) return usage;
  if (settings.board.has_value()) return RunBoardCount(settings, monitor);
  const absl::StatusOr<Sizes> sizes = ParseSizes(settings.operands[0]);
  if (!sizes.ok()) return sizes.status();
  if (sizes->is_range && AsksForLedger(settings)) {
    return absl::InvalidArgumentError(
        "a range cannot keep a ledger or use MPI");
  }
  if (!sizes->is_range &&
      (AsksForLedger(settings) || MayKeepLedger(sizes->first, settings))) {
    return RunLongCount(sizes->first, settings, monitor);
  }
  absl::Status status;
  for (int n = sizes->first; n <= sizes->last && status.ok(); ++n) {
    const auto result =
        monitor.Watch(absl::StrCat("N=", n), [&](const Options& options) {
          return settings.unique ? queens::CountUnique(n, options)
                                 : queens::CountSolutions(n, options);
        });
    if (!result.ok()) return result.status();
    status = Answer(CountLine(n, *result, sizes->is_range,
                              settings.format == Format::kJson),
                    result->stats, settings);
  }
  return Answered(status);
}

// Four significant digits, and never an exponent.
std::string SecondsText(double seconds) {
  int decimals = 0;
  for (double shown = seconds; shown < 1000 && decimals < 9; shown *= 10)
    ++decimals;
  return absl::StrFormat("%.*f", decimals, seconds);
}

absl::StatusOr<Exit> RunEstimate(const Settings& settings, Monitor& monitor) {
  const absl::StatusOr<int> n = ParseSize(settings.operands[0]);
  if (!n.ok()) return n.status();
  const auto estimate = monitor.Watch(
      absl::StrCat("sampling N=", *n), [&](const Options& options) {
        return queens::EstimateCount(*n, settings.seconds.value_or(Seconds(10)),
                                     options);
      });
  if (!estimate.ok()) return estimate.status();
  const std::string seconds = SecondsText(estimate->core_seconds);
  const std::string error = SecondsText(estimate->standard_error);
  return Answered(Answer(
      settings.format == Format::kJson
          ? absl::StrFormat(
                R"({"n":%d,"core_seconds":%s,"standard_error":%s,"samples":%d})"
                "\n",
                *n, seconds, error, estimate->samples)
          : absl::StrCat(seconds, " ", error, "\n"),
      estimate->stats, settings));
}

}  // namespace

Command QueensCommand() {
  Command count = {
      .name = "count",
      .summary = "Count the solutions of the N x N board",
      .operands = {{"N", "The board's size, from 0 to 32, or a range A..B",
                    kNoSize}},
      .flags = {&kBoardFlag, &kUniqueFlag, &kThreadsFlag, &kEngineFlag,
                &kIsaFlag, &kLimitFlag, &kTimeoutFlag, &kMemoryFlag,
                &kStatsFlag, &kProgressFlag, &kTraceFlag},
      .engines = queens::Engines(),
      .examples = {{"queens count 8", "prints 92"},
                   {"queens count 4..12", "a line for each size"},
                   {"queens count 8 --unique", "prints 12"},
                   {"queens count --board board.txt",
                    "the ways to complete it"},
                   {"queens count 12 --engine naive", "the textbook search"},
                   {"queens count 20 --stats", "also nodes and times"},
                   {"queens count 24 --ledger q24.jsonl", "survives a crash"}},
      .run = RunCount};
  for (const EngineInfo& engine : queens::BoardCountEngines()) {
    if (std::ranges::count(count.engines, engine.name, &EngineInfo::name) == 0)
      count.engines.push_back(engine);
  }
  for (const Flag* flag : LedgerFlags()) count.flags.push_back(flag);
  const Command estimate = {
      .name = "estimate",
      .summary = "Estimate a count's core-seconds, with the standard error",
      .operands = {{"N", "The board's size, from 0 to 32"}},
      .flags = {&kSecondsFlag, &kSeedFlag, &kIsaFlag, &kTimeoutFlag,
                &kMemoryFlag, &kStatsFlag, &kProgressFlag},
      .examples = {{"queens estimate 26", "how long N=26 would take"}},
      .run = RunEstimate};
  return {.name = "queens",
          .summary = "N queens on an N x N board, none attacking another",
          .verbs = {count, estimate, QueensListCommand(), QueensSolveCommand(),
                    QueensCheckCommand(), MergeCommand(), AuditCommand()}};
}

}  // namespace bitsolve::cli

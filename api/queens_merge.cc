// Merging and auditing ledgers.
#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bitsolve/api/internal/ledgers.h"
#include "bitsolve/api/internal/stream_call.h"
#include "bitsolve/api/queens_ledger.h"
#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/core/digest.h"
#include "bitsolve/core/duration.h"
#include "bitsolve/core/queens/half_boards.h"
#include "bitsolve/core/random.h"

namespace bitsolve::queens {
namespace {

absl::Status CheckNumbers(const ledger::Contents& contents,
                          const SplitUnits& units) {
  if (contents.subtotals.empty() ||
      contents.subtotals.rbegin()->first < units.size())
    return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("a ledger has a unit ", contents.subtotals.rbegin()->first,
                   ", which this board lacks"));
}

// One unit of the split, cut again into a piece for each Re, Ro and Ce.
class PlainPieces : public Units {
 public:
  PlainPieces(int n, SplitUnit unit, double share)
      : n_(n), unit_(std::move(unit)), share_(share) {
    for (const Family& family : unit_.light_odd_rows)
      odd_rows_.insert(odd_rows_.end(), family.members.begin(),
                       family.members.end());
  }

  uint64_t size() const override {
    return unit_.dark_even_rows.members.size() * odd_rows_.size() *
           unit_.even_columns.size();
  }
  double Share(uint64_t /*piece*/) const override {
    return share_ / static_cast<double>(size());
  }

  Counter NewCounter() const override {
    return [this](uint64_t piece, Meter& meter) {
      const uint64_t rows = piece / unit_.even_columns.size();
      const Lines light = {
          LowBits(EvenLines(n_)) ^
              unit_.dark_even_rows.members[rows / odd_rows_.size()],
          odd_rows_[rows % odd_rows_.size()],
          unit_.even_columns[piece % unit_.even_columns.size()]};
      meter.AddSolutions(
          CountByHalfBoards(n_, light, unit_.stratum.ranks(), meter));
    };
  }

 private:
  int n_;
  SplitUnit unit_;
  double share_;
  std::vector<LineSet> odd_rows_;
};

// From random pieces of the chosen units, for a moment.
double ExpectedCoreSeconds(int n, const SplitUnits& units,
                           std::span<const uint64_t> chosen, Random& random,
                           Run& run) {
  const Stopwatch all;
  double seconds = 0;
  double samples = 0;
  for (; samples < 200 && all.WallSeconds() < 1; ++samples) {
    const PlainPieces pieces(n, units.Unit(chosen[random.Below(chosen.size())]),
                             0);
    if (pieces.size() == 0) continue;
    const Stopwatch one;
    Meter meter(run, 0);
    pieces.NewCounter()(random.Below(pieces.size()), meter);
    seconds += one.WallSeconds() * static_cast<double>(pieces.size());
    if (!meter.Check()) break;
  }
  return seconds / std::max(samples, 1.0) * static_cast<double>(chosen.size());
}

class AuditCall : public internal::StreamCall {
 public:
  explicit AuditCall(const Options& options) : StreamCall(options, kSeed) {}

  absl::Status Check() {
    constexpr internal::EngineTraits kPlain = {.info = {"half-boards", ""},
                                               .threads = true};
    if (options().engine != "auto")
      return absl::InvalidArgumentError("an audit has no choice of engine");
    const absl::Status status = internal::CheckOptions(options(), kPlain);
    return status.ok() ? Adopt(kPlain) : status;
  }
};

absl::StatusOr<Audit> Recount(const ledger::Contents& contents,
                              std::optional<uint64_t> sample, const Note& note,
                              AuditCall& call) {
  const Stopwatch search;
  const int n = *contents.n;
  const SplitUnits units(n, Isa::kPortable);
  if (const absl::Status status = CheckNumbers(contents, units); !status.ok())
    return status;
  if (contents.subtotals.empty())
    return absl::UnavailableError("the ledgers hold no unit yet");
  std::vector<uint64_t> chosen;
  chosen.reserve(contents.subtotals.size());
  for (const auto& [unit, counts] : contents.subtotals) chosen.push_back(unit);
  const uint64_t seed = call.Seed();
  Random random(seed, 0);
  random.Shuffle(std::span(chosen));
  chosen.resize(std::min(chosen.size(), sample.value_or(chosen.size())));
  Tell(note, absl::StrCat("auditing ", chosen.size(), " units of N=", n,
                          " with seed ", seed, "; expect about ",
                          DurationText(ExpectedCoreSeconds(n, units, chosen,
                                                           random, call.run()) /
                                       call.threads())));

  double chosen_share = 0;
  for (const uint64_t unit : chosen) chosen_share += units.Share(unit);
  Audit audit = {
      {}, chosen.size(), contents.subtotals.size(), units.size(), {}};
  for (const uint64_t unit : chosen) {
    const PlainPieces pieces(n, units.Unit(unit),
                             units.Share(unit) / chosen_share);
    UnitSum sum(pieces);
    const int threads = WorkThrough(sum, pieces, call.threads(), call.run());
    if (const absl::Status status = call.Used(sum.complete() ? threads : 0);
        !status.ok())
      return status;
    for (const Count recorded : contents.subtotals.at(unit)) {
      if (recorded == sum.solutions()) continue;
      // At once, since the rest may take days.
      Tell(note, absl::StrCat("unit ", unit, " differs"));
      audit.differences.push_back({unit, recorded, sum.solutions()});
    }
  }
  std::ranges::sort(audit.differences, {}, &Audit::Difference::unit);
  audit.stats = call.stats(search);
  return audit;
}

}  // namespace

absl::StatusOr<Merged> Merge(std::span<const std::string> ledgers,
                             const Note& note) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<Merged> {
    const absl::StatusOr<ledger::Contents> all = ReadLedgers(ledgers, note);
    if (!all.ok()) return all.status();
    const SplitUnits units(*all->n, Isa::kPortable);
    if (const absl::Status status = CheckNumbers(*all, units); !status.ok())
      return status;
    Merged merged = {*all->n, 0, units.size(), all->seconds, {}, {}, {}, {}};
    std::vector<uint64_t> missing;
    std::vector<uint64_t> disputed;
    std::string lines;
    for (uint64_t unit = 0; unit < units.size(); ++unit) {
      const auto known = all->subtotals.find(unit);
      if (known == all->subtotals.end() || known->second.size() > 1) {
        (known == all->subtotals.end() ? missing : disputed).push_back(unit);
        continue;
      }
      merged.total += *known->second.begin();
      absl::StrAppendFormat(&lines, "%d %d\n", unit, *known->second.begin());
    }
    if (!disputed.empty()) {
      return absl::FailedPreconditionError(
          absl::StrCat("records disagree; count these again into each ledger "
                       "that has them: --units ",
                       RangesText(disputed)));
    }
    if (!missing.empty()) {
      return absl::UnavailableError(absl::StrCat(
          missing.size(), " of the ", units.size(), " units of N=", merged.n,
          " are missing; finish their shards, or count --units ",
          RangesText(missing)));
    }
    if (const absl::Status status =
            CheckAgainstPublished(merged.n, merged.total);
        !status.ok())
      return status;
    for (const Cluster::Member& run : all->runs) {
      merged.hosts.insert(run.host);
      merged.builds.insert(run.build);
      merged.isas.insert(run.isa);
    }
    merged.digest = Sha256(lines);
    return merged;
  });
}

absl::StatusOr<Audit> AuditLedgers(std::span<const std::string> ledgers,
                                   std::optional<uint64_t> sample,
                                   const Note& note, const Options& options) {
  if (sample == 0U)
    return absl::InvalidArgumentError("a sample must have 1 unit or more");
  return internal::CatchingLimits([&]() -> absl::StatusOr<Audit> {
    AuditCall call(options);
    if (const absl::Status status = call.Check(); !status.ok()) return status;
    const absl::StatusOr<ledger::Contents> all = ReadLedgers(ledgers, note);
    if (!all.ok()) return all.status();
    return Recount(*all, sample, note, call);
  });
}

}  // namespace bitsolve::queens

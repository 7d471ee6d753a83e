// The count that keeps a ledger.
#include "bitsolve/api/queens_ledger.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <numeric>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/info.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/api/internal/ledgers.h"
#include "bitsolve/api/queens.h"
#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/parallel/cluster.h"
#include "bitsolve/parallel/ledger/file.h"

namespace bitsolve::queens {
namespace {

absl::Status Validate(int n, const Campaign& campaign, const Options& options) {
  if (n < 0 || n > kMaxCountSize)
    return absl::InvalidArgumentError(
        absl::StrCat("N must be from 0 to ", kMaxCountSize, ", not ", n));
  if ((options.engine != "auto" && options.engine != "split") ||
      options.limit.has_value() || options.seed.has_value()) {
    return absl::InvalidArgumentError(
        "only a whole count by the split engine, with no limit, can keep a "
        "ledger or use MPI");
  }
  const bool part = campaign.shard.has_value() || !campaign.units.empty();
  if (part && (campaign.ledger.empty() || campaign.ledger_is_a_precaution)) {
    return absl::InvalidArgumentError("a part of a count needs --ledger FILE");
  }
  if (campaign.shard.has_value() &&
      (!campaign.units.empty() ||
       campaign.shard->number - 1 >= campaign.shard->count)) {
    return absl::InvalidArgumentError(
        "a shard must be I/K with 1 <= I <= K, and takes no list of units");
  }
  return internal::CheckOptions(
      options, {.info = {"split", ""}, .threads = true, .vectors = true});
}

absl::StatusOr<std::vector<uint64_t>> UnitsWanted(const SplitUnits& units,
                                                  const Campaign& campaign) {
  if (campaign.shard.has_value())
    return units.Shard(campaign.shard->number - 1, campaign.shard->count);
  std::vector<bool> wanted(units.size(), campaign.units.empty());
  for (const auto [first, last] : campaign.units) {
    if (last >= units.size()) {
      return absl::InvalidArgumentError(absl::StrCat("there is no unit ", last,
                                                     "; this board has ",
                                                     units.size(), ", from 0"));
    }
    for (uint64_t unit = first; unit <= last; ++unit) wanted[unit] = true;
  }
  std::vector<uint64_t> numbers;
  for (uint64_t unit = 0; unit < units.size(); ++unit) {
    if (wanted[unit]) numbers.push_back(unit);
  }
  return numbers;
}

bool TakesOverAMinute(int n, int threads, const Options& options) {
  // No machine needs that for the first few, or manages the last few in it.
  if (n < 20 || n > 27) return n > 27;
  const auto estimate = EstimateCount(
      n, Seconds(n == 20 ? 0.005 : 0.04),
      {.isa = options.isa, .memory = options.memory, .stop = options.stop});
  return estimate.ok() && estimate->core_seconds > 60.0 * threads;
}

Cluster::Member ThisProcess(Isa isa, int threads) {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  return {host.data(), std::string(GetInfo().build), std::string(Name(isa)),
          threads};
}

// The ledger of one run, which may turn out to have none.
class Recorder {
 public:
  Recorder(int n, const SplitUnits& units, const Campaign& campaign)
      : n_(n), units_(units), campaign_(campaign) {}

  absl::Status Open(std::span<const Cluster::Member> members) {
    const std::string& path = campaign_.ledger;
    absl::Status status = Load();
    const bool finished = known_.subtotals.size() == units_.size();
    if (status.ok() && campaign_.ledger_is_a_precaution && finished) {
      status = file_->Retire().status();
      if (status.ok()) status = Load();
    }
    std::string lines =
        known_.has_header
            ? ""
            : ledger::HeaderLine(n_, SplitUnits::kScheme, units_.size());
    for (const Cluster::Member& member : members)
      lines += ledger::RunLine(n_, SplitUnits::kScheme, member);
    if (status.ok()) status = file_->KeepFirst(known_.whole_bytes);
    if (status.ok()) status = file_->Append(lines);
    if (status.ok() && campaign_.ledger_is_a_precaution &&
        known_.subtotals.empty()) {
      Tell(campaign_.note,
           absl::StrCat(
               "keeping a ledger in ", path,
               ", so that this count can be resumed; --no-ledger keeps none"));
    }
    return Tolerate(status);
  }

  // The unit's subtotal, if it need not be counted.
  std::optional<Count> Known(uint64_t unit) const {
    const auto known = known_.subtotals.find(unit);
    if (known == known_.subtotals.end() || known->second.size() > 1 ||
        !campaign_.units.empty())
      return std::nullopt;
    return *known->second.begin();
  }

  absl::Status Record(const Subtotal& subtotal) {
    if (file_ == nullptr) return absl::OkStatus();
    const bool again = known_.subtotals.contains(subtotal.unit);
    return Tolerate(file_->Append(
        ledger::UnitLine(n_, SplitUnits::kScheme, subtotal, again)));
  }

  absl::Status Close(bool finished) {
    if (file_ == nullptr) return absl::OkStatus();
    const absl::Status synced = file_->Sync();
    if (!synced.ok() || !finished || !campaign_.ledger_is_a_precaution)
      return Tolerate(synced);
    const absl::StatusOr<std::string> name = file_->Retire();
    if (name.ok())
      Tell(campaign_.note, "the finished ledger is kept as " + *name);
    return Tolerate(name.status());
  }

 private:
  absl::Status Load() {
    known_ = {};
    std::error_code ignored;  // Opening the file says what is wrong.
    if (campaign_.ledger_is_a_precaution) {
      std::filesystem::create_directories(
          std::filesystem::path(campaign_.ledger).parent_path(), ignored);
    }
    auto file = ledger::File::Open(campaign_.ledger);
    if (!file.ok()) return file.status();
    file_ = *std::move(file);
    absl::StatusOr<ledger::Contents> contents =
        ParseLedger(campaign_.ledger, file_->text(), n_, campaign_.note);
    if (!contents.ok()) return contents.status();
    known_ = *std::move(contents);
    return absl::OkStatus();
  }

  // After a failure nothing more is written, so only the last line can be torn.
  absl::Status Tolerate(const absl::Status& status) {
    if (status.ok()) return status;
    file_.reset();
    if (!campaign_.ledger_is_a_precaution) return status;
    Tell(campaign_.note,
         absl::StrCat(status.message(), "; counting on without it"));
    return absl::OkStatus();
  }

  int n_;
  const SplitUnits& units_;
  const Campaign& campaign_;
  std::unique_ptr<ledger::File> file_;
  ledger::Contents known_;
};

// What the leader, or a process on its own, needs to know of the run.
struct Plan {
  int n;
  const SplitUnits& units;
  const Campaign& campaign;
  std::vector<Cluster::Member> members;
};

absl::StatusOr<CountResult> Lead(const Plan& plan, const Options& options,
                                 Run& run, Stats stats) {
  const Stopwatch setup;
  const Campaign& campaign = plan.campaign;
  const absl::StatusOr<std::vector<uint64_t>> wanted =
      UnitsWanted(plan.units, campaign);
  if (!wanted.ok()) return wanted.status();
  int all_threads = 0;
  for (const Cluster::Member& member : plan.members)
    all_threads += member.threads;
  Recorder recorder(plan.n, plan.units, campaign);
  const bool keep = !campaign.ledger.empty() &&
                    (!campaign.ledger_is_a_precaution ||
                     access(campaign.ledger.c_str(), F_OK) == 0 ||
                     TakesOverAMinute(plan.n, all_threads, options));
  absl::Status status = keep ? recorder.Open(plan.members) : absl::OkStatus();
  if (!status.ok()) return status;

  Count total = 0;
  std::vector<uint64_t> missing;
  for (const uint64_t unit : *wanted) {
    const std::optional<Count> known = recorder.Known(unit);
    total += known.value_or(0);
    if (!known.has_value()) missing.push_back(unit);
  }
  if (missing.size() < wanted->size()) {
    Tell(campaign.note, absl::StrCat("resuming from ", campaign.ledger, ": ",
                                     wanted->size() - missing.size(), " of ",
                                     wanted->size(), " units are done"));
  }
  if (missing.size() < plan.units.size())
    stats.part = {missing.size(), plan.units.size()};
  UnitSum sum(plan.units, std::move(missing), [&](const Subtotal& subtotal) {
    status.Update(recorder.Record(subtotal));
    if (!status.ok()) run.stop.Request();
  });
  stats.setup += setup.Elapsed();

  const Stopwatch search;
  const int threads = plan.members[0].threads;
  stats.threads = all_threads - threads +
                  (campaign.cluster != nullptr
                       ? campaign.cluster->Lead(sum, plan.units, threads, run)
                       : WorkThrough(sum, plan.units, threads, run));
  status.Update(recorder.Close(sum.complete()));
  stats.search = search.Elapsed();
  stats.nodes = sum.nodes();
  total += sum.solutions();
  if (status.ok() && !sum.complete()) status = internal::StoppedError(run);
  if (status.ok() && wanted->size() == plan.units.size())
    status = CheckAgainstPublished(plan.n, total);
  if (!status.ok()) return status;
  return CountResult{total, false, stats};
}

}  // namespace

absl::StatusOr<CountResult> CountWithLedger(int n, const Campaign& campaign,
                                            const Options& options) {
  if (const absl::Status status = Validate(n, campaign, options); !status.ok())
    return status;
  return internal::CatchingLimits([&]() -> absl::StatusOr<CountResult> {
    const Stopwatch setup;
    Run run = internal::StartRun(options);
    Stats stats;
    stats.engine = "split";
    stats.isa = internal::ChooseIsa(options);
    const SplitUnits units(n, *stats.isa);
    const auto useful =
        static_cast<int>(std::clamp<uint64_t>(units.size(), 1, kMaxThreads));
    const absl::StatusOr<int> threads =
        internal::ChooseThreads(options, useful, units.BytesPerCounter());
    if (!threads.ok()) return threads.status();
    Cluster::Meeting meeting = {{ThisProcess(*stats.isa, *threads)}};
    if (campaign.cluster != nullptr)
      meeting = campaign.cluster->Meet(meeting.members[0]);
    if (meeting.idle_cores > 0) {
      Tell(campaign.note,
           absl::StrCat("the ranks leave ", meeting.idle_cores,
                        " of the job's cores idle; start more, or give each "
                        "more threads and --bind-to none"));
    }
    stats.setup = setup.Elapsed();
    if (campaign.cluster == nullptr || campaign.cluster->leads())
      return Lead({n, units, campaign, meeting.members}, options, run, stats);
    stats.threads = campaign.cluster->Follow(units, *threads, run);
    if (run.stop.Requested()) return internal::StoppedError(run);
    return CountResult{0, false, stats};
  });
}

}  // namespace bitsolve::queens

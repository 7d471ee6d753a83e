#include "bitsolve/cli/queens_ledger.h"

#include <cstdlib>
#include <limits>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/queens_ledger.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/queens_counts.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/cli/values.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::cli {
namespace {

using Text = absl::string_view;

constexpr uint64_t kLargest = std::numeric_limits<uint64_t>::max();

constexpr Flag kLedgerFlag = {
    "--ledger", "FILE", "Record finished work here, and resume from it",
    [](Text name, Text text, Settings& settings) {
      settings.campaign.ledger = std::string(text);
      return text.empty() ? MustBe(name, "a file's name", text)
                          : absl::OkStatus();
    }};

constexpr Flag kNoLedgerFlag = {
    "--no-ledger", "", "Keep none, even for a count of over a minute",
    [](Text /*name*/, Text /*text*/, Settings& settings) {
      settings.no_ledger = true;
      return absl::OkStatus();
    }};

constexpr Flag kShardFlag = {
    "--shard", "I/K", "Count part I of K, from 1, into the ledger",
    [](Text name, Text text, Settings& settings) {
      const std::pair<Text, Text> parts =
          absl::StrSplit(text, absl::MaxSplits('/', 1));
      const auto count = ParseNumber(name, parts.second, 1, kLargest);
      const auto number = ParseNumber(name, parts.first, 1, count.value_or(0));
      if (!number.ok()) return MustBe(name, "I/K with 1 <= I <= K", text);
      settings.campaign.shard = {*number, *count};
      return absl::OkStatus();
    }};

constexpr Flag kUnitsFlag = {
    "--units", "LIST", "Count these units into the ledger, even if it has them",
    [](Text name, Text text, Settings& settings) {
      settings.campaign.units =
          ParseRanges(text).value_or(std::vector<Range>());
      return settings.campaign.units.empty()
                 ? MustBe(name, "a list such as 3,17,20-25", text)
                 : absl::OkStatus();
    }};

constexpr Flag kSampleFlag = {
    "--sample", "K|all", "How many units to count again",
    [](Text name, Text text, Settings& settings) {
      const auto sample = absl::EqualsIgnoreCase(text, "all")
                              ? kLargest
                              : ParseNumber(name, text, 1, kLargest);
      return sample.ok() ? Store(sample, settings.sample)
                         : MustBe(name, "a number from 1, or all", text);
    }};

// As the XDG Base Directory Specification has it. Empty if there is no home.
std::string StateFolder() {
  const char* const state = std::getenv("XDG_STATE_HOME");
  const char* const home = std::getenv("HOME");
  if (state != nullptr && *state == '/') return state;
  return home != nullptr && *home != '\0' ? absl::StrCat(home, "/.local/state")
                                          : "";
}

queens::Note NoteThrough(Monitor& monitor) {
  return [&monitor](Text message) {
    monitor.MakeWay();
    WriteMessage(message);
  };
}

std::string MergeReport(const queens::Merged& merged, bool json) {
  const auto list = [&](const std::set<std::string>& texts) {
    return absl::StrJoin(texts, json ? "," : ", ",
                         [&](std::string* out, const std::string& text) {
                           absl::StrAppend(
                               out, json ? JsonString(text) : Printable(text));
                         });
  };
  if (json) {
    return absl::StrFormat(
        R"({"n":%d,"units":%d,"core_seconds":%.1f,"hosts":[%s],"builds":[%s],"isas":[%s],"digest":"%s"})"
        "\n",
        merged.n, merged.units, merged.core_seconds, list(merged.hosts),
        list(merged.builds), list(merged.isas), merged.digest);
  }
  return absl::StrFormat(
      "N %d\nunits %d\ncore-seconds %.1f\nhosts %s\nbuilds %s\nisas %s\ndigest "
      "%s\n",
      merged.n, merged.units, merged.core_seconds, list(merged.hosts),
      list(merged.builds), list(merged.isas), merged.digest);
}

absl::StatusOr<Exit> RunMerge(const Settings& settings, Monitor& monitor) {
  const bool json = settings.format == Format::kJson;
  const absl::StatusOr<queens::Merged> merged =
      queens::Merge(settings.operands, NoteThrough(monitor));
  if (!merged.ok()) return merged.status();
  const auto result =
      UniqueIfAsked(merged->n, {merged->total, false, {}}, settings, monitor);
  if (!result.ok()) return result.status();
  const absl::Status status =
      WriteAnswer(CountLine(merged->n, *result, false, json));
  if (status.ok() && settings.stats) WriteAside(MergeReport(*merged, json));
  return Answered(status);
}

absl::StatusOr<Exit> RunAudit(const Settings& settings, Monitor& monitor) {
  if (!settings.sample.has_value())
    return absl::InvalidArgumentError("give --sample K, or --sample all");
  const auto audit = monitor.Watch("auditing", [&](const Options& options) {
    return queens::AuditLedgers(settings.operands, settings.sample,
                                NoteThrough(monitor), options);
  });
  if (!audit.ok()) return audit.status();
  const bool json = settings.format == Format::kJson;
  std::string out = !audit->differences.empty() ? ""
                    : json                      ? "{\"status\":\"ok\"}\n"
                                                : "ok\n";
  for (const auto& [unit, recorded, recounted] : audit->differences) {
    out +=
        json
            ? absl::StrFormat(
                  R"({"status":"wrong","unit":%d,"recorded":"%d","recounted":"%d"})"
                  "\n",
                  unit, recorded, recounted)
            : absl::StrFormat("unit %d: recorded %d, recounted %d\n", unit,
                              recorded, recounted);
  }
  const absl::Status status = Answer(out, audit->stats, settings);
  if (!status.ok()) return status;
  WriteMessage(absl::StrFormat(
      "audited %d of the %d recorded units, which is %.3g%% of the count's %d",
      audit->audited, audit->recorded,
      100 * static_cast<double>(audit->audited) /
          static_cast<double>(audit->units),
      audit->units));
  return audit->differences.empty() ? Exit::kAnswered : Exit::kNoAnswer;
}

constexpr Operand kLedgers = {
    .name = "FILE", .help = "Ledgers of one board, in any order", .many = true};

}  // namespace

std::vector<const Flag*> LedgerFlags() {
  return {&kLedgerFlag, &kNoLedgerFlag, &kShardFlag, &kUnitsFlag};
}

bool AsksForLedger(const Settings& settings) {
  const queens::Campaign& campaign = settings.campaign;
  return !campaign.ledger.empty() || campaign.shard.has_value() ||
         !campaign.units.empty() || campaign.cluster != nullptr;
}

bool MayKeepLedger(int n, const Settings& settings) {
  constexpr int kFirstThatCanBeLong = 20;
  const Options& options = settings.options;
  return n >= kFirstThatCanBeLong && !settings.no_ledger &&
         !options.limit.has_value() && !options.trace &&
         (options.engine == "auto" || options.engine == "split");
}

absl::StatusOr<CountResult> CountWithLedger(int n, const Settings& settings,
                                            Monitor& monitor) {
  queens::Campaign campaign = settings.campaign;
  if (settings.no_ledger && !campaign.ledger.empty())
    return absl::InvalidArgumentError("give --ledger or --no-ledger, not both");
  campaign.note = NoteThrough(monitor);
  if (campaign.ledger.empty() && MayKeepLedger(n, settings)) {
    // With no home this is a place that can't be made, and the count says so.
    const std::string folder = StateFolder();
    campaign.ledger = absl::StrCat(folder.empty() ? "/dev/null" : folder,
                                   "/bitsolve/queens-", n, ".jsonl");
    campaign.ledger_is_a_precaution = true;
  }
  return monitor.Watch(absl::StrCat("N=", n), [&](const Options& options) {
    return queens::CountWithLedger(n, campaign, options);
  });
}

Command MergeCommand() {
  return {.name = "merge",
          .summary = "Add up the ledgers of a count",
          .operands = {kLedgers},
          .flags = {&kUniqueFlag, &kStatsFlag},
          .examples = {{"queens merge shard-*.jsonl --stats",
                        "the total, and how it was made"}},
          .run = RunMerge};
}

Command AuditCommand() {
  return {.name = "audit",
          .summary = "Count recorded units again, by another route",
          .operands = {kLedgers},
          .flags = {&kSampleFlag, &kSeedFlag, &kThreadsFlag, &kTimeoutFlag,
                    &kStatsFlag, &kProgressFlag},
          .examples = {{"queens audit q24.jsonl --sample 10",
                        "ok, or the units that differ"}},
          .run = RunAudit};
}

}  // namespace bitsolve::cli

#include "bitsolve/api/internal/ledgers.h"

#include "absl/strings/str_cat.h"
#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/core/queens/published.h"
#include "bitsolve/parallel/ledger/file.h"

namespace bitsolve::queens {

absl::StatusOr<ledger::Contents> ParseLedger(const std::string& path,
                                             absl::string_view text,
                                             std::optional<int> n,
                                             const Note& note) {
  const auto refuse = [&](absl::string_view why) {
    return absl::InvalidArgumentError(
        absl::StrCat("cannot use the ledger ", path, ": ", why));
  };
  absl::StatusOr<ledger::Contents> contents =
      ledger::Parse(text, SplitUnits::kScheme);
  if (!contents.ok()) return refuse(contents.status().message());
  if (const int own = contents->n.value_or(n.value_or(0));
      own != n.value_or(own) || own < 0 || own > kMaxCountSize) {
    return refuse(
        absl::StrCat("it is for N=", own,
                     n.has_value() ? absl::StrCat(", not N=", *n) : ""));
  }
  if (!contents->damaged_lines.empty()) {
    Tell(note, absl::StrCat(path, ": damaged, and taken as not counted: line ",
                            RangesText(contents->damaged_lines)));
  }
  if (contents->whole_bytes < text.size())
    Tell(note,
         path + ": its last line was cut short, and is taken as not counted");
  return contents;
}

absl::StatusOr<ledger::Contents> ReadLedgers(std::span<const std::string> paths,
                                             const Note& note) {
  ledger::Contents all;
  for (const std::string& path : paths) {
    const absl::StatusOr<std::string> text = ledger::ReadFile(path);
    if (!text.ok()) return text.status();
    const absl::StatusOr<ledger::Contents> one =
        ParseLedger(path, *text, all.n, note);
    if (!one.ok()) return one.status();
    if (one->n.has_value()) all.n = one->n;
    all.runs.insert(all.runs.end(), one->runs.begin(), one->runs.end());
    all.seconds += one->seconds;
    for (const auto& [unit, counts] : one->subtotals)
      all.subtotals[unit].insert(counts.begin(), counts.end());
  }
  if (!all.n.has_value())
    return absl::UnavailableError("the ledgers hold nothing yet");
  return all;
}

absl::Status CheckAgainstPublished(int n, Count total) {
  const auto size = static_cast<size_t>(n);
  if (size >= kPublishedTotals.size() || total == kPublishedTotals.at(size))
    return absl::OkStatus();
  return absl::FailedPreconditionError(
      absl::StrCat("the records add up to ", ToString(total),
                   ", and the published total is ", kPublishedTotals.at(size),
                   "; an audit of all units will name the wrong ones"));
}

}  // namespace bitsolve::queens

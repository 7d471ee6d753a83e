// The workloads of long queens counts: recording, merging and auditing.
#include <memory>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/queens_ledger.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/workload.h"
#include "bitsolve/core/queens/published.h"

namespace bitsolve::bench {
namespace {

absl::StatusOr<CountResult> Record(int n, const std::string& path,
                                   const Options& options) {
  std::filesystem::remove(path);
  return queens::CountWithLedger(n, {.ledger = path}, options);
}

Check IsTotal(int n) {
  return IsLine(
      absl::StrCat(queens::kPublishedTotals.at(static_cast<size_t>(n))));
}

Workload Recording(int n, Size size) {
  return {.name = absl::StrCat("queens-ledger-", n),
          .title = absl::StrCat("Count ", n, " queens into a ledger"),
          .size = size,
          .command = absl::StrCat("queens count ", n, " --ledger {new}"),
          .prepare = [n](const Files&) -> Call {
            return [n, folder = std::make_shared<ScratchFolder>()](
                       const Options& options, const Sink&) {
              return Counted(Record(n, *folder / "ledger", options));
            };
          },
          .check = IsTotal(n)};
}

using Use = absl::StatusOr<Result> (*)(const std::string& ledger,
                                       const Options&);

// Gives the workload a finished ledger to `use`.
Workload OnALedger(Workload workload, int n, Use use) {
  workload.make = [n] {
    const ScratchFolder folder;
    Record(n, folder / "ledger", {}).IgnoreError();
    return Files{ReadFile(folder / "ledger")};
  };
  workload.prepare = [use](const Files& files) -> Call {
    const auto folder = std::make_shared<ScratchFolder>();
    WriteFile(*folder / "ledger", files.input);
    return [use, folder](const Options& options, const Sink&) {
      return use(*folder / "ledger", options);
    };
  };
  workload.same_files = false;  // A ledger has times in it.
  return workload;
}

Workload Merging(int n, Size size) {
  return OnALedger(
      {.name = absl::StrCat("queens-merge-", n),
       .title = absl::StrCat("Add up a ledger of ", n, " queens"),
       .size = size,
       .command = "queens merge {}",
       .check = IsTotal(n),
       .takes_threads = false},
      n,
      [](const std::string& ledger, const Options&) -> absl::StatusOr<Result> {
        const auto merged = queens::Merge({&ledger, 1});
        if (!merged.ok()) return merged.status();
        return Counted(CountResult{merged->total, false, {}});
      });
}

Workload Auditing(int n, Size size) {
  return OnALedger(
      {.name = absl::StrCat("queens-audit-", n),
       .title = absl::StrCat("Audit all of a ledger of ", n, " queens"),
       .size = size,
       .command = "queens audit {} --sample all",
       .check = IsLine("ok")},
      n, [](const std::string& ledger, const Options& options) {
        return Formatted(
            queens::AuditLedgers({&ledger, 1}, std::nullopt, nullptr, options),
            [](const queens::Audit& audit) {
              return audit.differences.empty() ? "ok\n" : "different\n";
            });
      });
}

}  // namespace

void AddLedgers(Workloads& all) {
  all.insert(all.end(),
             {Recording(8, Size::kSmall), Recording(17, Size::kUsual),
              Recording(19, Size::kTenfold), Merging(8, Size::kSmall),
              Merging(19, Size::kTenfold), Auditing(8, Size::kSmall),
              Auditing(14, Size::kUsual), Auditing(15, Size::kTenfold)});
}

}  // namespace bitsolve::bench

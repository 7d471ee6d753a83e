// Long N-Queens counts that survive crashes, spread over machines, and can be
// audited. docs/long-runs.md has the units and the file format.
#ifndef BITSOLVE_API_QUEENS_LEDGER_H_
#define BITSOLVE_API_QUEENS_LEDGER_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/ranges.h"

namespace bitsolve {
class Cluster;
}  // namespace bitsolve

namespace bitsolve::queens {

// Gets what a person should be told. It may be null.
using Note = std::function<void(absl::string_view)>;

struct Shard {
  uint64_t number = 1;  // From 1.
  uint64_t count = 1;
};

struct Campaign {
  std::string ledger = {};  // The file. It may be empty for a whole count.

  // For a ledger that nobody asked for. It is only started if the count is
  // expected to take over a minute; the count goes on if it can't be used; and
  // once finished it is renamed, so that it never answers a later count.
  bool ledger_is_a_precaution = false;

  // At most one of the two. Named units are counted even if they are recorded,
  // and replace the file's records of them.
  std::optional<Shard> shard = {};
  std::vector<Range> units = {};

  Note note = nullptr;
  Cluster* cluster =
      nullptr;  // Optional. Only its leader's result means anything.
};

// Counts by the colour split what the ledger lacks, and returns the total, or
// the subtotal of the shard or units. In all three calls, FailedPrecondition
// means that records disagree, or that their total is not the published one.
absl::StatusOr<CountResult> CountWithLedger(int n, const Campaign& campaign,
                                            const Options& options = {});

struct Merged {
  int n = 0;
  Count total = 0;
  uint64_t units = 0;
  double core_seconds = 0;  // Of all records, repeats too.
  std::set<std::string> hosts;
  std::set<std::string> builds;
  std::set<std::string> isas;
  std::string
      digest;  // SHA-256 of a line "UNIT SUBTOTAL" for each unit in turn.
};

// Unavailable, naming the units, if some are in no ledger.
absl::StatusOr<Merged> Merge(std::span<const std::string> ledgers,
                             const Note& note = nullptr);

struct Audit {
  struct Difference {
    uint64_t unit;
    Count recorded;
    Count recounted;
  };

  std::vector<Difference> differences;
  uint64_t audited = 0;
  uint64_t recorded = 0;
  uint64_t units = 0;
  Stats stats;
};

// Recounts a random `sample` of the recorded units, or all, from plain half
// boards. Notes the expected time first.
absl::StatusOr<Audit> AuditLedgers(std::span<const std::string> ledgers,
                                   std::optional<uint64_t> sample,
                                   const Note& note = nullptr,
                                   const Options& options = {});

}  // namespace bitsolve::queens

#endif  // BITSOLVE_API_QUEENS_LEDGER_H_

// The lines of a ledger, as docs/long-runs.md lays them down.
#ifndef BITSOLVE_PARALLEL_LEDGER_FORMAT_H_
#define BITSOLVE_PARALLEL_LEDGER_FORMAT_H_

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "bitsolve/parallel/cluster.h"
#include "bitsolve/parallel/unit_sum.h"

namespace bitsolve::ledger {

inline constexpr int kVersion = 1;

// Each of these ends in a newline.
std::string HeaderLine(int n, absl::string_view scheme, uint64_t units);
std::string RunLine(int n, absl::string_view scheme,
                    const Cluster::Member& member);

// With `again`, it replaces the file's earlier records of the unit.
std::string UnitLine(int n, absl::string_view scheme, const Subtotal& subtotal,
                     bool again);

// What one file holds.
struct Contents {
  std::optional<int> n;  // Nothing if the file ends before its header does.
  bool has_header = false;
  std::vector<Cluster::Member> runs;
  std::map<uint64_t, std::set<Count>> subtotals;  // More than one is a dispute.
  double seconds = 0;                             // Of all records.
  std::vector<uint64_t> damaged_lines;
  size_t whole_bytes = 0;  // Up to a last line that was cut short.
};

// InvalidArgument if the text is no ledger, has a newer format or another
// scheme, or mixes boards.
absl::StatusOr<Contents> Parse(absl::string_view text,
                               absl::string_view scheme);

}  // namespace bitsolve::ledger

#endif  // BITSOLVE_PARALLEL_LEDGER_FORMAT_H_

// Reads queens ledgers against the units that this build has.
#ifndef BITSOLVE_API_INTERNAL_LEDGERS_H_
#define BITSOLVE_API_INTERNAL_LEDGERS_H_

#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "bitsolve/api/queens_ledger.h"
#include "bitsolve/parallel/ledger/format.h"

namespace bitsolve::queens {

inline void Tell(const Note& note, absl::string_view message) {
  if (note) note(message);
}

// Notes damaged lines. If `n` is known, the ledger must be for it.
absl::StatusOr<ledger::Contents> ParseLedger(const std::string& path,
                                             absl::string_view text,
                                             std::optional<int> n,
                                             const Note& note);

// What all the files hold together. Its `n` is known.
absl::StatusOr<ledger::Contents> ReadLedgers(std::span<const std::string> paths,
                                             const Note& note);

absl::Status CheckAgainstPublished(int n, Count total);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_API_INTERNAL_LEDGERS_H_

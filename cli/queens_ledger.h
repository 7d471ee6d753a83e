// The part of `bitsolve queens` that keeps and reads ledgers.
#ifndef BITSOLVE_CLI_QUEENS_LEDGER_H_
#define BITSOLVE_CLI_QUEENS_LEDGER_H_

#include <vector>

#include "bitsolve/cli/command.h"

namespace bitsolve::cli {

// Those of `queens count`.
std::vector<const Flag*> LedgerFlags();

// Whether `queens count` must, or may, go through CountWithLedger.
bool AsksForLedger(const Settings& settings);
bool MayKeepLedger(int n, const Settings& settings);

absl::StatusOr<CountResult> CountWithLedger(int n, const Settings& settings,
                                            Monitor& monitor);

Command MergeCommand();
Command AuditCommand();

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_QUEENS_LEDGER_H_

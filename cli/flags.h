// The options of the command line, each defined once for every puzzle.
#ifndef BITSOLVE_CLI_FLAGS_H_
#define BITSOLVE_CLI_FLAGS_H_

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "bitsolve/cli/settings.h"

namespace bitsolve::cli {

struct Flag {
  absl::string_view name;
  absl::string_view value;  // What --help calls it. Empty for a switch.
  absl::string_view help;
  absl::Status (*apply)(absl::string_view name, absl::string_view text,
                        Settings& settings);
};

extern const Flag kEngineFlag;
extern const Flag kIsaFlag;
extern const Flag kLimitFlag;
extern const Flag kMemoryFlag;
extern const Flag kProgressFlag;
extern const Flag kSecondsFlag;
extern const Flag kSeedFlag;
extern const Flag kStatsFlag;
extern const Flag kThreadsFlag;
extern const Flag kTimeoutFlag;
extern const Flag kTraceFlag;

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_FLAGS_H_

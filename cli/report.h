// The text of statistics and progress.
#ifndef BITSOLVE_CLI_REPORT_H_
#define BITSOLVE_CLI_REPORT_H_

#include <cstdint>
#include <string>

#include "bitsolve/api/options.h"

namespace bitsolve::cli {

// One line, with its end.
std::string StatsLine(const Stats& stats, bool json);

// Such as "41.0% done, 210 M nodes/s, 1 min 5 s left", with no line end.
std::string ProgressText(double fraction, uint64_t nodes,
                         double elapsed_seconds);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_REPORT_H_

// The Markdown report of a record, and its charts.
#ifndef BITSOLVE_BENCH_REPORT_H_
#define BITSOLVE_BENCH_REPORT_H_

#include <filesystem>
#include <vector>

#include "bitsolve/bench/record.h"

namespace bitsolve::bench {

// Writes README.md and the charts that it shows into `folder`.
void WriteReport(const Record& record, const std::vector<Contest>& contests,
                 const std::filesystem::path& folder);

// Such as "12.3 (11.9 to 12.6)": their time over ours, round by round.
std::string LeadText(const Contest& contest);

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_REPORT_H_

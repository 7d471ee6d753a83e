#include "bitsolve/cli/queens_counts.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "bitsolve/api/queens.h"

namespace bitsolve::cli {

const Flag kUniqueFlag = {
    "--unique", "", "Up to rotation and reflection",
    [](absl::string_view, absl::string_view, Settings& settings) {
      settings.unique = true;
      return absl::OkStatus();
    }};

std::string CountLine(int n, const CountResult& result, bool in_range,
                      bool json) {
  const std::string count = ToString(result.count);
  if (json) {
    return absl::StrFormat(R"({"n":%d,"count":"%s"%s})"
                           "\n",
                           n, count,
                           result.at_limit ? R"(,"at_limit":true)" : "");
  }
  return absl::StrCat(in_range ? absl::StrCat(n, " ") : "", count,
                      result.at_limit ? "+\n" : "\n");
}

absl::StatusOr<CountResult> UniqueIfAsked(int n, const CountResult& total,
                                          const Settings& settings,
                                          Monitor& monitor) {
  if (!settings.unique) return total;
  return monitor.Watch("symmetric solutions", [&](const Options& options) {
    return queens::UniqueFromTotal(n, total, options);
  });
}

}  // namespace bitsolve::cli

// Checks the engines of a problem whose answers are lines against the naive
// one.
#ifndef BITSOLVE_TESTS_SUPPORT_LINES_H_
#define BITSOLVE_TESTS_SUPPORT_LINES_H_

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "bitsolve/api/stream.h"

namespace bitsolve {

struct LineProblem {
  std::vector<EngineInfo> list_engines;
  std::vector<EngineInfo> count_engines;
  std::function<absl::StatusOr<CountResult>(const Sink&, const Options&)> list;
  std::function<absl::StatusOr<BigCountResult>(const Options&)> count;

  std::string Text(const Options& options = {}) const {
    std::string text;
    const auto listed = list({[&](absl::string_view lines) {
                               text += std::string(lines);
                               return absl::OkStatus();
                             }},
                             options);
    EXPECT_EQ(listed.status(), absl::OkStatus());
    EXPECT_EQ(listed.value_or(CountResult()).count,
              std::ranges::count(text, '\n'));
    return text;
  }

  // Returns the list.
  std::string ExpectAgreement() const {
    std::string naive = Text({.engine = "naive"});
    const auto lines = static_cast<uint64_t>(std::ranges::count(naive, '\n'));
    const uint64_t limit = lines / 2 + 1;
    size_t bytes = 0;
    for (uint64_t line = 0; line < std::min(limit, lines); ++line)
      bytes = naive.find('\n', bytes) + 1;
    for (const EngineInfo& info : list_engines) {
      const std::string engine(info.name);
      EXPECT_TRUE(Text({.engine = engine}) == naive) << engine;
      EXPECT_TRUE(Text({.engine = engine, .limit = limit}) ==
                  naive.substr(0, bytes))
          << engine;
    }
    for (const EngineInfo& info : count_engines) {
      const std::string engine(info.name);
      EXPECT_EQ(count({.engine = engine}).value().count, std::to_string(lines))
          << engine;
      const BigCountResult some =
          count({.engine = engine, .limit = limit}).value();
      EXPECT_EQ(some.count, std::to_string(std::min(limit, lines))) << engine;
      EXPECT_EQ(some.at_limit, lines > 0) << engine;
    }
    return naive;
  }
};

}  // namespace bitsolve

#endif  // BITSOLVE_TESTS_SUPPORT_LINES_H_

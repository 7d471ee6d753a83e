#include "bitsolve/bench/workload.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"

namespace bitsolve::bench {

Workloads AllWorkloads(const std::string& data) {
  Workloads all;
  AddQueens(data, all);
  AddLedgers(all);
  AddSudoku(data, all);
  AddWords(data, all);
  AddGrids(all);
  AddSubsets(data, all);
  AddStrings(all);
  AddColor(data, all);
  AddTemplate(all);
  return all;
}

Check IsLine(std::string line) {
  return [line = std::move(line)](const Files&, Text answer) {
    return absl::StripAsciiWhitespace(answer) == line;
  };
}

uint64_t ResidueOf(Text answer, uint64_t modulus) {
  uint64_t residue = 0;
  for (const char digit : answer.substr(0, answer.find('\n')))
    residue = (10 * residue + static_cast<uint8_t>(digit - '0')) % modulus;
  return residue;
}

absl::StatusOr<Result> Counted(const absl::StatusOr<CountResult>& result) {
  return Formatted(result, [](const CountResult& counted) {
    return ToString(counted.count) + "\n";
  });
}

absl::StatusOr<Result> Counted(const absl::StatusOr<BigCountResult>& result) {
  return Formatted(result, [](const BigCountResult& counted) {
    return counted.count + "\n";
  });
}

Sink SinkInto(std::string& text) {
  return {[&text](Text lines) {
    text.append(lines.data(), lines.size());
    return absl::OkStatus();
  }};
}

std::vector<Text> LinesOf(Text text) {
  return absl::StrSplit(text, '\n', absl::SkipEmpty());
}

}  // namespace bitsolve::bench

// A fixed job that can be timed through the library and as a process.
#ifndef BITSOLVE_BENCH_WORKLOAD_H_
#define BITSOLVE_BENCH_WORKLOAD_H_

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"

namespace bitsolve::bench {

// Goes up when any workload's input or question changes.
inline constexpr int kWorkloadsVersion = 1;

using Text = absl::string_view;

enum class Size {
  kSmall,    // Over at once, so that fixed costs show.
  kUsual,    // Tens of milliseconds.
  kTenfold,  // About ten times the work of a usual one. Not in a quick run.
};

// What a command line names as {} and as {2}.
struct Files {
  std::string input;
  std::string second = {};
};

struct Result {
  Stats stats;
  // Makes the answer's text once the clock has stopped. Null if the call has
  // written it to its sink.
  std::function<std::string()> text = nullptr;
};

using Call = std::function<absl::StatusOr<Result>(const Options&, const Sink&)>;

// Whether an answer in the plain format is right.
using Check = std::function<bool(const Files&, Text answer)>;

struct Workload {
  std::string name;  // It starts with the puzzle's, and a hyphen.
  std::string title;
  Size size = Size::kUsual;
  std::string command = {};  // After "bitsolve". Empty if there is none.
  std::function<Files()> make = [] { return Files(); };
  // Parses the files, which outlive the call. That is not timed.
  std::function<Call(const Files&)> prepare = nullptr;

  // At least one of the two. The answer must be the same as that of the
  // `reference` engine, which shares no search with the default one.
  Check check = nullptr;
  std::string reference = {};

  // The engines to time, from the textbook's on. The last is the default one.
  std::vector<std::string> ladder = {"auto"};
  bool vectors = false;  // Whether to time the last on each instruction set.
  bool threads = false;  // Whether to time it on more threads.
  bool takes_threads = true;  // Whether the command has --threads.
  bool same_files = true;     // Whether `make` gives the same bytes each time.
  bool signature = false;     // Whether its nodes are pinned.
};

using Workloads = std::vector<Workload>;

// `data` is the folder of public sets, or empty.
void AddQueens(const std::string& data, Workloads& all);
void AddLedgers(Workloads& all);
void AddSudoku(const std::string& data, Workloads& all);
void AddWords(const std::string& data, Workloads& all);
void AddGrids(Workloads& all);
void AddStrings(Workloads& all);
void AddSubsets(const std::string& data, Workloads& all);
void AddColor(const std::string& data, Workloads& all);
void AddTemplate(Workloads& all);

Workloads AllWorkloads(const std::string& data);

// The answer must be this line.
Check IsLine(std::string line);

// For a count too long for another engine: its first line, modulo `modulus`,
// which must be below 2^60.
uint64_t ResidueOf(Text answer, uint64_t modulus);

absl::StatusOr<Result> Counted(const absl::StatusOr<CountResult>& result);
absl::StatusOr<Result> Counted(const absl::StatusOr<BigCountResult>& result);

// For a call that has written to its sink.
template <class Listed>
absl::StatusOr<Result> Written(const absl::StatusOr<Listed>& listed) {
  if (!listed.ok()) return listed.status();
  return Result{listed->stats};
}

// For an answer whose text is `format(answer)`.
template <class Answer, class Format>
absl::StatusOr<Result> Formatted(absl::StatusOr<Answer> answer,
                                 const Format& format) {
  if (!answer.ok()) return answer.status();
  const auto kept = std::make_shared<Answer>(*std::move(answer));
  return Result{kept->stats, [kept, format] { return format(*kept); }};
}

// Appends to `text`.
Sink SinkInto(std::string& text);

std::vector<Text> LinesOf(Text text);

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_WORKLOAD_H_

#include "bitsolve/api/subsets.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/internal/line_calls.h"
#include "bitsolve/api/internal/tree_calls.h"
#include "bitsolve/bitboard/subsets/selection.h"
#include "bitsolve/parallel/subsets/meeting.h"

namespace bitsolve::subsets {
namespace {

using internal::EngineCall;
using internal::EngineTraits;
using internal::kNaiveEngine;
using Text = absl::string_view;
using Labels = std::vector<std::string>;

constexpr auto kSearch = internal::OnTheTemplate(
    {"search", "the search template, while the sum is in range"});
constexpr auto kTable =
    internal::Serial({"table", "a bitset or counts of sums, for small totals"});
constexpr EngineTraits kHalves = {
    .info = {"halves", "meeting in the middle, for large totals"},
    .threads = true};
constexpr std::array kEngines = {kNaiveEngine, kSearch, kTable, kHalves};

enum class Verb { kSolve, kCount, kList };

// A puzzle, and what each fast engine would need for it.
struct Plan {
  Plan(const Puzzle& of, Verb verb) : puzzle(of), problem(of) {
    if (!problem.possible) return;
    const bool count = verb == Verb::kCount;
    table_bytes = count ? BytesToCount(problem) : SumTable::Bytes(problem);
    table_time =
        count ? NanosecondsToCount(problem) : SumTable::Nanoseconds(problem);
    weights = verb == Verb::kSolve ? Meeting::WeightsToSolve(problem)
                                   : Meeting::WeightsToCount(problem);
    // A list has to go in order, which suits the table.
    if (verb == Verb::kList) table_time /= 16;
  }

  const EngineTraits& Fastest(const Options& options) const {
    constexpr double kQuickNanoseconds = 1e5;
    const MemoryLimit memory = internal::MemoryOf(options);
    const bool halves = weights <= Halves::kMaxWeights &&
                        memory.Allows(Halves::Bytes(weights, 1));
    if ((!halves || table_time < Halves::Nanoseconds(weights) ||
         table_time < kQuickNanoseconds) &&
        memory.Allows(table_bytes))
      return kTable;
    return halves ? kHalves : kSearch;
  }

  absl::Status Check(const EngineCall& call) const {
    if (call.Uses(kTable) && !call.memory().Allows(table_bytes))
      return internal::NeedsMemory("the table of sums", call.memory());
    if (!call.Uses(kHalves)) return call.CheckDepth(problem.size(), "items");
    absl::Status status = internal::CheckLimit(weights, Halves::kMaxWeights,
                                               "items for the halves engine");
    if (status.ok() && Threads(call) == 0)
      status = internal::NeedsMemory("the sums of the halves", call.memory());
    return status;
  }

  // As many as fit the memory.
  int Threads(const EngineCall& call) const {
    int threads = call.threads();
    while (threads > 0 &&
           !call.memory().Allows(Halves::Bytes(weights, threads)))
      threads /= 2;
    return threads;
  }

  // Calls `use(meeting)`.
  template <class Use>
  absl::Status Meet(EngineCall& call, const Use& use) const {
    Meeting meeting(problem, Threads(call), call.run());
    use(meeting);
    call.Used(meeting.threads_used()).IgnoreError();
    return call.Stopped();
  }

  const Puzzle& puzzle;
  Reduced problem;
  double table_bytes = 0;
  double table_time = 0;
  size_t weights = 0;  // That the halves would share.
};

absl::Status Validate(const Puzzle& puzzle) {
  if (!std::ranges::all_of(puzzle.items, FitsAnItem))
    return absl::InvalidArgumentError("an item may have 64 bits at most");
  return internal::CheckLimit(puzzle.items.size(), kMaxItems, "items");
}

Labels ValueLabels(const Puzzle& puzzle) {
  Labels labels;
  for (const Number item : puzzle.items) labels.push_back(ToString(item));
  return labels;
}

// The engines write lines, so a caller who wants places gets them through text.
Labels PlaceLabels(const Puzzle& puzzle) {
  Labels labels;
  for (size_t i = 0; i < puzzle.items.size(); ++i)
    labels.push_back(absl::StrCat(i));
  return labels;
}

Subset PlacesIn(Text line) {
  Subset subset;
  for (const Text label : absl::StrSplit(line, ' ')) {
    if (size_t place = 0; absl::SimpleAtoi(label, &place))
      subset.push_back(place);
  }
  return subset;
}

std::string LineOf(const Subset& subset, const Labels& labels) {
  if (subset.empty()) return "{}";
  return absl::StrJoin(subset, " ", [&](std::string* out, size_t place) {
    *out += labels[place];
  });
}

// The numbers are strings if a reader of JSON might round any.
internal::ToJson JsonFor(const Puzzle& puzzle) {
  const bool exact = std::ranges::all_of(puzzle.items, [](Number item) {
    return std::max(item, -item) <= Number{1} << 53;
  });
  return [quote = exact ? "" : "\""](Text line, std::string& out) {
    out += R"({"subset":[)";
    if (line != "{}") {
      absl::StrAppend(
          &out, quote,
          absl::StrReplaceAll(line, {{" ", absl::StrCat(quote, ",", quote)}}),
          quote);
    }
    out += "]}";
  };
}

// Calls `use(selection)` with the root of the search.
template <class Use>
absl::Status Select(const Plan& plan, const Labels& labels, EngineCall& call,
                    const Use& use) {
  if (!call.Uses(kTable)) return use(Selection(plan.problem, nullptr, labels));
  const SumTable table(plan.problem, call.meter());
  if (call.meter().gave_up()) return call.Outcome();
  return use(Selection(plan.problem, &table, labels));
}

absl::Status Enumerate(const Plan& plan, const Labels& labels, EngineCall& call,
                       LineOutput& out) {
  absl::Status status = plan.Check(call);
  if (!status.ok()) return status;
  const auto add = [&](const Subset& subset) {
    return out.Add(out.only_counts() ? "" : LineOf(subset, labels));
  };
  if (call.Uses(kNaiveEngine)) {
    SearchNaive(plan.puzzle, call.meter(), add);
    return status;
  }
  if (!plan.problem.possible) return status;
  if (call.Uses(kHalves))
    return plan.Meet(call, [&](Meeting& meeting) { meeting.List(add); });
  if (!plan.puzzle.sum.has_value())
    out.Expect(std::exp2(static_cast<double>(labels.size())));
  return Select(plan, labels, call, [&](Selection root) {
    return internal::ListLines(std::move(root), call, out);
  });
}

absl::Status SolveBy(const Plan& plan, EngineCall& call,
                     std::optional<Subset>& subset) {
  absl::Status status = plan.Check(call);
  if (!status.ok()) return status;
  if (call.Uses(kNaiveEngine)) {
    SearchNaive(plan.puzzle, call.meter(), [&](const Subset& first) {
      subset = first;
      return false;
    });
    return call.Outcome();
  }
  if (!plan.problem.possible) return status;
  if (call.Uses(kHalves))
    return plan.Meet(call, [&](Meeting& meeting) { subset = meeting.Solve(); });
  return Select(plan, ValueLabels(plan.puzzle), call, [&](Selection root) {
    std::optional<Selection> first;
    absl::Status ended = internal::FindFirst(std::move(root), call, first);
    if (first.has_value()) subset = first->subset();
    return ended;
  });
}

internal::Computed Compute(const Plan& plan, bool as_last_resort,
                           const Labels& labels, EngineCall& call) {
  absl::Status status = plan.Check(call);
  if (!status.ok()) return status;
  if (call.Uses(kNaiveEngine)) return std::nullopt;
  if (!plan.problem.possible) return "0";
  if (call.Uses(kTable))
    return CountByTable(plan.problem, call.meter()).get_str();
  if (call.Uses(kSearch)) {
    if (!as_last_resort) return std::nullopt;
    return internal::CountIfFew(
        call, "the table of sums",
        [&](LineOutput& out) { return Enumerate(plan, labels, call, out); });
  }
  Count count = 0;
  status =
      plan.Meet(call, [&](Meeting& meeting) { count = meeting.CountAll(); });
  if (!status.ok()) return status;
  return bitsolve::ToString(count);
}

absl::StatusOr<CountResult> ListLabels(const Puzzle& puzzle,
                                       Labels (*label)(const Puzzle&),
                                       const Sink& sink,
                                       const Options& options) {
  const absl::Status status = Validate(puzzle);
  if (!status.ok()) return status;
  const Plan plan(puzzle, Verb::kList);
  return internal::ListWith(options, kEngines, plan.Fastest(options), sink,
                            JsonFor(puzzle),
                            [&](EngineCall& call, LineOutput& out) {
                              return Enumerate(plan, label(puzzle), call, out);
                            });
}

}  // namespace

std::vector<EngineInfo> Engines() { return internal::InfoOf(kEngines); }

absl::StatusOr<std::vector<Number>> Read(Source source, const Stop* stop) {
  return internal::CatchingLimits(
      [&] { return ReadItems(std::move(source), stop); });
}

absl::StatusOr<Solved> Solve(const Puzzle& puzzle, const Options& options) {
  const absl::Status status = Validate(puzzle);
  if (!status.ok()) return status;
  const Plan plan(puzzle, Verb::kSolve);
  Solved solved;
  return internal::WithStats(
      internal::RunEngine(
          options, EngineCall::kNeither, kEngines, plan.Fastest(options),
          [&](EngineCall& call) { return SolveBy(plan, call, solved.subset); }),
      solved);
}

absl::StatusOr<BigCountResult> CountSolutions(const Puzzle& puzzle,
                                              const Options& options) {
  const absl::Status status = Validate(puzzle);
  if (!status.ok()) return status;
  const Plan plan(puzzle, Verb::kCount);
  const Labels labels = ValueLabels(puzzle);
  const bool automatic = options.engine == "auto" && !options.trace;
  return internal::CountWith(
      options, kEngines, plan.Fastest(options),
      [&](EngineCall& call) { return Compute(plan, automatic, labels, call); },
      [&](EngineCall& call, LineOutput& out) {
        return Enumerate(plan, labels, call, out);
      });
}

absl::StatusOr<CountResult> List(const Puzzle& puzzle,
                                 const std::function<void(const Subset&)>& each,
                                 const Options& options) {
  return ListLabels(
      puzzle, PlaceLabels,
      internal::LineByLine([&](Text line) { each(PlacesIn(line)); }), options);
}

absl::StatusOr<CountResult> ListText(const Puzzle& puzzle, const Sink& sink,
                                     const Options& options) {
  return ListLabels(puzzle, ValueLabels, sink, options);
}

std::string SubsetLine(const Puzzle& puzzle, const Subset& subset,
                       Format format) {
  const std::string plain = LineOf(subset, ValueLabels(puzzle));
  if (format != Format::kJson) return plain + "\n";
  std::string json;
  JsonFor(puzzle)(plain, json);
  return json + "\n";
}

}  // namespace bitsolve::subsets

// The workloads of subset sums.
#include "bitsolve/api/subsets.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/workload.h"
#include "bitsolve/core/numbers.h"
#include "bitsolve/core/random.h"

namespace bitsolve::bench {
namespace {

using subsets::Number;
using subsets::Puzzle;

// The sum is that of about half the items.
Puzzle RandomPuzzle(size_t items, int bits) {
  Random random(1, items);
  Puzzle puzzle = {{}, 0};
  while (puzzle.items.size() < items) {
    puzzle.items.emplace_back(1 + (random.Next() >> (64 - bits)));
    if (random.Below(2) == 0) *puzzle.sum += puzzle.items.back();
  }
  return puzzle;
}

Workload OnPuzzle(const std::string& verb, const std::string& name,
                  const std::string& what, Size size, const Puzzle& puzzle,
                  Call call) {
  return {
      .name = absl::StrCat("subsets-", verb, "-", name),
      .title = what,
      .size = size,
      .command = absl::StrCat("subsets ", verb, " {}",
                              puzzle.sum.has_value()
                                  ? " --sum " + subsets::ToString(*puzzle.sum)
                                  : ""),
      .make =
          [puzzle] {
            Files files;
            for (const Number item : puzzle.items)
              absl::StrAppend(&files.input, subsets::ToString(item), "\n");
            return files;
          },
      .prepare = [call = std::move(call)](const Files&) { return call; }};
}

Workload Solving(const std::string& name, const std::string& what, Size size,
                 const Puzzle& puzzle) {
  Workload workload = OnPuzzle(
      "solve", name, "Find a subset of " + what, size, puzzle,
      [puzzle](const Options& options, const Sink&) {
        return Formatted(subsets::Solve(puzzle, options),
                         [puzzle](const subsets::Solved& solved) {
                           return solved.subset.has_value()
                                      ? SubsetLine(puzzle, *solved.subset,
                                                   Format::kPlain)
                                      : "none\n";
                         });
      });
  workload.check = [puzzle](const Files&, Text answer) {
    std::vector<Number> left = puzzle.items;
    Number sum = 0;
    for (const Number item :
         subsets::Read(SourceOf(answer)).value_or(std::vector<Number>())) {
      const auto place = std::ranges::find(left, item);
      if (place == left.end()) return false;
      left.erase(place);
      sum += item;
    }
    return sum == puzzle.sum;
  };
  return workload;
}

Workload SolvingRandom(size_t items, int bits, Size size) {
  Workload workload = Solving(
      absl::StrCat(items), absl::StrCat(items, " numbers of ", bits, " bits"),
      size, RandomPuzzle(items, bits));
  workload.threads = size == Size::kTenfold && bits > 40;
  return workload;
}

Workload Counting(size_t items, int bits, Size size, const char* reference) {
  const Puzzle puzzle = RandomPuzzle(items, bits);
  Workload workload =
      OnPuzzle("count", absl::StrCat(items),
               absl::StrCat("Count the subsets of ", items, " numbers of ",
                            bits, " bits with a sum"),
               size, puzzle, [puzzle](const Options& options, const Sink&) {
                 return Counted(CountSolutions(puzzle, options));
               });
  workload.reference = reference;
  return workload;
}

Workload Listing(size_t items, Size size) {
  const Puzzle puzzle = {RandomPuzzle(items, 6).items};
  Workload workload = OnPuzzle(
      "list", absl::StrCat(items),
      absl::StrCat("List all the subsets of ", items, " numbers"), size, puzzle,
      [puzzle](const Options& options, const Sink& sink) {
        return Written(ListText(puzzle, sink, options));
      });
  workload.reference = "naive";
  workload.threads = size == Size::kTenfold;
  return workload;
}

}  // namespace

void AddSubsets(const std::string& data, Workloads& all) {
  Workload& ladder = all.emplace_back(Counting(24, 16, Size::kSmall, "naive"));
  ladder.ladder = {"naive", "search", "table", "halves"};
  ladder.signature = true;
  all.insert(
      all.end(),
      {Counting(48, 14, Size::kUsual, "halves"),
       Counting(52, 17, Size::kTenfold, "halves"),
       SolvingRandom(10, 56, Size::kSmall), SolvingRandom(44, 56, Size::kUsual),
       SolvingRandom(50, 56, Size::kTenfold),
       SolvingRandom(1000, 12, Size::kUsual),
       SolvingRandom(10'000, 12, Size::kTenfold), Listing(4, Size::kSmall),
       Listing(19, Size::kUsual), Listing(22, Size::kTenfold)});
  if (data.empty()) return;
  const std::string table = ReadFile(data + "/other/subset-sum.tsv");
  const std::vector<Text> last = absl::StrSplit(LinesOf(table).back(), '\t');
  all.push_back(Solving(
      "public57", "the last 57 numbers of Oliveira e Silva's set",
      Size::kTenfold,
      {subsets::Read(SourceOf(last.at(1))).value(), WholeNumber(last.at(2))}));
}

}  // namespace bitsolve::bench

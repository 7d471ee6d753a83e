// The search template beside the same recursions written by hand.
#include "absl/strings/str_cat.h"
#include "bitsolve/api/search.h"
#include "bitsolve/bench/workload.h"
#include "bitsolve/bitboard/queens/row_board.h"
#include "bitsolve/core/parens/textbook.h"

namespace bitsolve::bench {
namespace {

// With no limit, stop, trace or count of nodes.
template <Problem P>
uint64_t CountByHand(P& problem) {
  if (problem.Complete()) return 1;
  uint64_t solutions = 0;
  for (const auto choice : problem.Choices()) {
    problem.Apply(choice);
    solutions += CountByHand(problem);
    problem.Undo(choice);
  }
  return solutions;
}

template <Problem P>
Workload Counting(const std::string& name, const std::string& title,
                  const P& root, const char* count) {
  const Call call = [root](const Options& options, const Sink&) {
    if (options.engine != "by-hand")
      return Counted(search::CountSolutions(root, options));
    P problem = root;
    return Counted(CountResult{CountByHand(problem), false, {}});
  };
  return {.name = "template-" + name,
          .title = absl::StrCat("Count ", title, " on the search template"),
          .prepare = [call](const Files&) { return Call(call); },
          .check = IsLine(count),
          .ladder = {"by-hand", "search"},
          .threads = true};
}

}  // namespace

void AddTemplate(Workloads& all) {
  static constexpr auto kRows = [] {
    std::array<uint64_t, 13> rows{};
    rows.fill(LowBits(13));
    return rows;
  }();
  all.insert(all.end(),
             {Counting("queens", "13 queens", queens::RowBoard(kRows), "73712"),
              Counting("parens", "the words of 15 pairs", parens::Word(15),
                       "9694845")});
}

}  // namespace bitsolve::bench

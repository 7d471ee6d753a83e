#include "bitsolve/bitboard/queens/given_board.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "bitsolve/bitboard/queens/frontier.h"
#include "bitsolve/bitboard/queens/mrv_board.h"
#include "bitsolve/bitboard/queens/row_board.h"
#include "bitsolve/bitboard/queens/split.h"
#include "bitsolve/core/queens/scanning.h"
#include "bitsolve/core/random.h"
#include "bitsolve/core/subtrees.h"

namespace bitsolve::queens {
namespace {

// Knuth's estimate of the nodes of a search, from random ways down its tree.
template <Problem P>
double ExpectedNodes(P problem, int probes) {
  Random random(0, 0);
  double nodes = 0;
  std::vector<typename P::Choice> path;
  std::vector<typename P::Choice> choices;
  for (int probe = 0; probe < probes; ++probe) {
    for (double width = 1; !problem.Complete();) {
      choices.clear();
      for (const auto choice : problem.Choices()) choices.push_back(choice);
      if (choices.empty()) break;
      width *= static_cast<double>(choices.size());
      nodes += width;
      problem.Apply(path.emplace_back(choices[random.Below(choices.size())]));
    }
    for (; !path.empty(); path.pop_back()) problem.Undo(path.back());
  }
  return nodes / probes;
}

std::unique_ptr<Units> RowUnits(const Board& blocks, Method method, Isa isa,
                                size_t subtrees) {
  const auto unblocked =
      std::make_shared<const std::vector<uint64_t>>(UnblockedColumns(blocks));
  return UnitsOf(SplitIntoSubtrees(std::vector{RowBoard(*unblocked)}, subtrees),
                 [=](const RowBoard& root, Meter& meter) {
                   if (method == Method::kBitmask)
                     return CountBelow(root, 1, meter);
                   NewFrontier(isa, *unblocked)
                       ->Search({&root.state(), 1}, root.columns().size(),
                                nullptr, meter);
                 });
}

}  // namespace

Method FastestMethod(const Board& board, Isa isa,
                     std::optional<uint64_t> limit) {
  // Few random ways go deep on a large board, so its estimates are far too low.
  // The other methods may also take long to meet their first solution.
  constexpr uint64_t kFewSolutions = 100'000;
  if (board.size() > kMaxCountSize ||
      limit.value_or(kFewSolutions) < kFewSolutions)
    return Method::kMrv;
  // Nanoseconds, as measured. Blocks save the split little.
  const Board blocks = WithQueensAsBlocks(board);
  const auto n = static_cast<double>(board.size());
  const std::vector<uint64_t> unblocked = UnblockedColumns(blocks);
  const double frontier = ExpectedNodes(RowBoard(unblocked), 1024);
  const double mrv = (20 + 2 * n) * ExpectedNodes(MrvBoard(blocks, isa), 64);
  const double split = 1e6 + 4e8 * std::pow(4.4, n - 18);
  if (split < std::min(frontier, mrv)) return Method::kSplit;
  return frontier < mrv ? Method::kFrontier : Method::kMrv;
}

std::unique_ptr<Units> BoardUnits(const Board& board, Method method, Isa isa,
                                  Cut cut) {
  if (method == Method::kNaive) {
    return UnitsOf(std::vector{board}, [](const Board& whole, Meter& meter) {
      ScanForSolutions(whole, meter, [&](const Solution&) {
        meter.AddSolutions(1);
        return true;
      });
    });
  }
  const Board blocks = WithQueensAsBlocks(board);
  if (method == Method::kSplit)
    return std::make_unique<SplitUnits>(blocks, isa);
  const size_t subtrees = cut == Cut::kWhole ? 1 : 256;
  if (method != Method::kMrv) return RowUnits(blocks, method, isa, subtrees);
  return SubtreeUnits(
      SplitIntoSubtrees(std::vector{MrvBoard(blocks, isa)}, subtrees), 1);
}

}  // namespace bitsolve::queens

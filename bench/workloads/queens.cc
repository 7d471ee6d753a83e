// The workloads of N-Queens.
#include "bitsolve/api/queens.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/queens_boards.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/workload.h"
#include "bitsolve/core/queens/published.h"
#include "bitsolve/core/random.h"

namespace bitsolve::bench {
namespace {

using queens::Board;

Size SizeFor(size_t n, size_t usual, size_t tenfold) {
  if (n >= tenfold) return Size::kTenfold;
  return n >= usual ? Size::kUsual : Size::kSmall;
}

Workload QueensCount(size_t n) {
  std::vector<std::string> ladder = {"split"};
  if (n <= 15) ladder.insert(ladder.begin(), "bitmask");
  if (n <= 13) ladder.insert(ladder.begin(), {"naive", "sets"});
  if (n == 13) ladder.insert(ladder.begin() + 2, "stack");
  return {
      .name = absl::StrCat("queens-count-", n),
      .title = absl::StrCat("Count ", n, " queens"),
      .size = SizeFor(n, 12, 19),
      .command = absl::StrCat("queens count ", n, " --no-ledger"),
      .make = [n] { return Files{absl::StrCat(n, "\n")}; },
      .prepare = [n](const Files&) -> Call {
        return [n](const Options& options, const Sink&) {
          return Counted(queens::CountSolutions(static_cast<int>(n), options));
        };
      },
      .check = IsLine(absl::StrCat(queens::kPublishedTotals.at(n))),
      .ladder = ladder,
      .vectors = n == 13 || n == 18,
      .threads = n >= 18,
      .signature = n == 13};
}

// The totals are those of OEIS A002562.
Workload QueensUnique(int n, const char* total) {
  return {.name = absl::StrCat("queens-unique-", n),
          .title = absl::StrCat("Count ", n, " queens up to symmetry"),
          .size = SizeFor(static_cast<size_t>(n), 12, 18),
          .command = absl::StrCat("queens count ", n, " --unique"),
          .prepare = [n](const Files&) -> Call {
            return [n](const Options& options, const Sink&) {
              return Counted(queens::CountUnique(n, options));
            };
          },
          .check = IsLine(total)};
}

Workload QueensList(size_t n) {
  Workload workload = {
      .name = absl::StrCat("queens-list-", n),
      .title = absl::StrCat("List the solutions of ", n, " queens"),
      .size = SizeFor(n, 12, 15),
      .command = absl::StrCat("queens list ", n),
      .prepare = [n](const Files&) -> Call {
        return [n](const Options& options, const Sink& sink) {
          return Written(
              queens::ListText(Board(n), queens::Which::kAll, sink, options));
        };
      },
      .reference = "bitmask",
      .vectors = n == 12,
      .threads = n > 12,
      .signature = n == 12};
  if (n == 12) workload.ladder = {"naive", "bitmask", "frontier"};
  return workload;
}

absl::StatusOr<Result> Placed(absl::StatusOr<queens::Solved> solved) {
  return Formatted(std::move(solved), [](const queens::Solved& answer) {
    return answer.solution.has_value()
               ? queens::SolutionLine(*answer.solution, Format::kPlain)
               : "none\n";
  });
}

std::optional<queens::Solution> PlacementOf(size_t n, Text line) {
  queens::Solution columns;
  for (const Text word : absl::StrSplit(line, ' ')) {
    if (!absl::SimpleAtoi(word, &columns.emplace_back()) || columns.back() >= n)
      return std::nullopt;
  }
  if (columns.size() != n || queens::FindAttack(columns).has_value())
    return std::nullopt;
  return columns;
}

bool Completes(Text drawn, Text line) {
  const Board board = queens::ReadBoard(SourceOf(drawn)).value();
  const auto columns = PlacementOf(board.size(), line);
  if (!columns.has_value()) return false;
  const Board blocks = queens::WithQueensAsBlocks(board);
  for (size_t row = 0; row < board.size(); ++row) {
    if (blocks.at(row, (*columns)[row]) == queens::Cell::kBlocked) return false;
  }
  return true;
}

Workload QueensSolve(size_t n, bool random) {
  return {
      .name = absl::StrCat(random ? "queens-random-" : "queens-solve-", n),
      .title = absl::StrCat(
          random ? "A random solution of " : "One solution of ", n, " queens"),
      .size = SizeFor(n, 100'000, 10'000'000),
      .command = absl::StrCat("queens solve ", n, random ? " --seed 1" : ""),
      .prepare = [=](const Files&) -> Call {
        return [=](Options options, const Sink&) {
          if (random) options.seed = 1;
          return Placed(queens::Solve(n, options));
        };
      },
      .check = [n](const Files&,
                   Text answer) { return PlacementOf(n, answer).has_value(); },
      .takes_threads = false};
}

Workload QueensCheck(size_t n) {
  return {
      .name = absl::StrCat("queens-check-", n),
      .title = absl::StrCat("Check a placement of ", n, " queens, from text"),
      .size = SizeFor(n, 100'000, 10'000'000),
      .command = "queens check {}",
      .make = [n] { return Files{Placed(queens::Solve(n)).value().text()}; },
      .prepare = [](const Files& files) -> Call {
        return [&files](const Options&, const Sink& sink) {
          return Written(queens::CheckText(SourceOf(files.input), sink));
        };
      },
      .check = IsLine("ok"),
      .takes_threads = false};
}

Files BlockedBoard(size_t n, size_t percent) {
  Random random(1, n);
  std::string text;
  for (size_t square = 1; square <= n * n; ++square) {
    text += random.Below(100) < percent ? '#' : '.';
    if (square % n == 0) text += '\n';
  }
  return {text};
}

Workload QueensBoardCount(size_t n) {
  Workload workload = {
      .name = absl::StrCat("queens-blocked-", n),
      .title = absl::StrCat("Count ", n,
                            " queens with a fifth of the squares blocked"),
      .size = SizeFor(n, 12, 17),
      .command = "queens count --board {}",
      .make = [n] { return BlockedBoard(n, 20); },
      .prepare = [](const Files& files) -> Call {
        return [board = queens::ReadBoard(SourceOf(files.input)).value()](
                   const Options& options, const Sink&) {
          return Counted(queens::CountSolutions(board, options));
        };
      },
      .reference = "bitmask",
      .threads = n >= 17,
      .signature = n == 13};
  if (n == 13)
    workload.ladder = {"naive", "bitmask", "mrv", "split", "frontier"};
  return workload;
}

Workload QueensComplete(size_t n) {
  return {.name = absl::StrCat("queens-complete-", n),
          .title = absl::StrCat("Place ", n,
                                " queens with half the squares blocked"),
          .size = SizeFor(n, 100, 1000),
          .command = "queens solve --board {}",
          .make = [n] { return BlockedBoard(n, 50); },
          .prepare = [](const Files& files) -> Call {
            return [board = queens::ReadBoard(SourceOf(files.input)).value()](
                       const Options& options, const Sink&) {
              return Placed(queens::Solve(board, options));
            };
          },
          .check = [](const Files& files,
                      Text answer) { return Completes(files.input, answer); },
          .takes_threads = false,
          .signature = n == 300};
}

// Each is the columns n, id, solvable, a published time and the board.
std::vector<std::vector<Text>> BoardsOfSize48(Text table) {
  std::vector<std::vector<Text>> rows;
  for (const Text line : LinesOf(table)) {
    if (line.substr(0, 3) == "48\t") rows.push_back(absl::StrSplit(line, '\t'));
  }
  return rows;
}

bool DecidesAll(const Files& files, Text answer) {
  return std::ranges::equal(
      BoardsOfSize48(files.input), LinesOf(answer),
      [](const auto& row, Text line) {
        return row.at(2) == "yes" ? Completes(row.at(4), line) : line == "none";
      });
}

Workload PublicBlockedBoards(const std::string& data) {
  return {
      .name = "queens-public-blocked48",
      .title = "Decide the 100 boards of size 48 of CSPLib problem 80",
      .size = Size::kTenfold,
      .make = [data] { return Files{ReadFile(data + "/queens/blocked.tsv")}; },
      .prepare = [](const Files& files) -> Call {
        return [&files](const Options& options, const Sink& sink) {
          Result all;
          for (const auto& row : BoardsOfSize48(files.input)) {
            const Result one =
                Placed(queens::Solve(
                           queens::ReadBoard(SourceOf(row.at(4))).value(),
                           options))
                    .value();
            sink.write(one.text()).IgnoreError();
            all.stats.nodes += one.stats.nodes;
          }
          return all;
        };
      },
      .check = DecidesAll};
}

}  // namespace

void AddQueens(const std::string& data, Workloads& all) {
  for (const size_t n : {8U, 10U, 13U, 15U, 17U, 18U, 19U, 20U})
    all.push_back(QueensCount(n));
  all.insert(all.end(), {QueensUnique(8, "12"), QueensUnique(16, "1846955"),
                         QueensUnique(18, "83263591")});
  for (const size_t n : {8U, 12U, 14U, 15U}) all.push_back(QueensList(n));
  constexpr std::array kLongSizes = {100U, 1'000'000U, 10'000'000U};
  for (const size_t n : kLongSizes) all.push_back(QueensSolve(n, false));
  for (const size_t n : kLongSizes) all.push_back(QueensSolve(n, true));
  for (const size_t n : kLongSizes) all.push_back(QueensCheck(n));
  for (const size_t n : {8U, 13U, 16U, 17U}) all.push_back(QueensBoardCount(n));
  for (const size_t n : {30U, 300U, 1000U}) all.push_back(QueensComplete(n));
  if (!data.empty()) all.push_back(PublicBlockedBoards(data));
}

}  // namespace bitsolve::bench

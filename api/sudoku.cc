// The Sudoku calls that take and give grids.
#include "bitsolve/api/sudoku.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/api/internal/sudoku_call.h"
#include "bitsolve/bitboard/sudoku/minimizer.h"
#include "bitsolve/core/sudoku/cutter.h"

namespace bitsolve::sudoku {
namespace {

// Checks the puzzle and the options, then returns `work(call, solver)`.
template <class Work>
auto WithSolver(const Puzzle& puzzle, const Options& options, Call::Takes takes,
                const Work& work) {
  using Result = std::invoke_result_t<Work, Call&, Solver&>;
  return internal::CatchingLimits([&]() -> Result {
    Call call(options, takes);
    absl::Status status = Validate(puzzle);
    if (status.ok()) status = call.Choose(puzzle.givens.size());
    if (!status.ok()) return status;
    Solver solver = call.NewSolver();
    return work(call, solver);
  });
}

absl::Status SolveJob(Call& call, Solver& solver, Job& job, uint64_t limit) {
  solver.Try({&job, 1}, limit);
  return job.finished ? absl::OkStatus() : call.Finish(solver, job, limit, 1);
}

struct Batch {
  Call& call;
  std::span<const Puzzle> puzzles;
  std::span<Answer> answers;
  size_t taken = 0;
};

class BatchPiece : public Piece {
 public:
  explicit BatchPiece(Batch& batch)
      : batch_(batch), solver_(batch.call.NewSolver()) {}

  absl::StatusOr<size_t> Take(size_t scale) override {
    first_ = batch_.taken;
    jobs_.resize(std::min(scale, batch_.puzzles.size() - first_));
    batch_.taken += jobs_.size();
    return jobs_.size();
  }

  void Work() override {
    for (size_t i = 0; i < jobs_.size(); ++i) {
      const Puzzle& puzzle = batch_.puzzles[first_ + i];
      if (puzzle.givens.size() != batch_.puzzles[0].givens.size() ||
          !Validate(puzzle).ok()) {
        const absl::Status fault = Validate(puzzle);
        status_ = absl::InvalidArgumentError(
            absl::StrCat("puzzle ", first_ + i + 1, ": ",
                         fault.ok() ? "its size is not that of the first"
                                    : fault.message()));
        return;
      }
      jobs_[i] = {.puzzle = &puzzle,
                  .first = &batch_.answers[first_ + i].first};
    }
    solver_.Try(jobs_, limit());
    for (size_t i = 0; i < jobs_.size(); ++i)
      batch_.answers[first_ + i].solutions = jobs_[i].solutions;
  }

  absl::Status Deliver() override {
    for (size_t i = 0; i < jobs_.size() && status_.ok(); ++i) {
      if (jobs_[i].finished) continue;
      status_ = batch_.call.Finish(solver_, jobs_[i], limit(), 0);
      batch_.answers[first_ + i].solutions = jobs_[i].solutions;
    }
    batch_.call.Advance(static_cast<double>(jobs_.size()) /
                        static_cast<double>(batch_.puzzles.size()));
    return status_.ok() ? batch_.call.Stopped() : status_;
  }

 private:
  uint64_t limit() const { return batch_.call.options().limit.value_or(2); }

  Batch& batch_;
  Solver solver_;
  size_t first_ = 0;
  std::vector<Job> jobs_;
  absl::Status status_;
};

struct Production {
  Call& call;
  const Order& order;
  const EachGrid& each;
  uint64_t seed;
  uint64_t taken = 0;
  bool declined = false;  // Whether `each` has had enough.
};

class ProductionPiece : public Piece {
 public:
  explicit ProductionPiece(Production& production)
      : production_(production),
        solver_(production.call.NewSolver()),
        minimizer_(production.order.size, production.order.symmetry) {}

  absl::StatusOr<size_t> Take(size_t scale) override {
    // Fewer 9x9 puzzles at a time would leave lanes idle.
    if (production_.order.size == 9) scale = std::max<size_t>(scale, 512);
    randoms_.clear();
    while (randoms_.size() < scale &&
           production_.taken < production_.order.count) {
      randoms_.emplace_back(production_.seed, production_.taken++);
    }
    return randoms_.size();
  }

  void Work() override {
    made_ = minimizer_.Generate(
        randoms_, [&](std::span<Job> jobs) { return solver_.Decide(jobs, 1); },
        puzzles_);
  }

  absl::Status Deliver() override {
    if (!made_) return production_.call.Stopped();
    production_.declined = !std::ranges::all_of(
        puzzles_,
        [&](const Puzzle& puzzle) { return production_.each(puzzle.givens); });
    production_.call.Advance(static_cast<double>(puzzles_.size()) /
                             static_cast<double>(production_.order.count));
    return production_.declined ? absl::CancelledError() : absl::OkStatus();
  }

 private:
  Production& production_;
  Solver solver_;
  Minimizer minimizer_;
  std::vector<Random> randoms_;
  std::vector<Puzzle> puzzles_;
  bool made_ = false;
};

}  // namespace

absl::StatusOr<Puzzle> ParsePuzzle(absl::string_view text,
                                   NotationHints hints) {
  if (const absl::Status status = Validate({Grid(hints.size.value_or(9))});
      !status.ok())
    return status;
  Cutter cutter(SourceOf(text), hints);
  std::vector<Record> records;
  for (Chunk chunk; records.size() < 2;) {
    const absl::StatusOr<bool> more = cutter.Next(text.size(), Stop(), chunk);
    if (!more.ok()) return more.status();
    if (!*more) break;
    Parser parser(chunk.notation);
    parser.Parse(chunk.text, Follows::kNothing);
    records.insert(records.end(), parser.records().begin(),
                   parser.records().end());
  }
  for (const Record& record : records) {
    if (record.kind == Record::Kind::kInvalid) {
      return absl::InvalidArgumentError(
          absl::StrCat("line ", record.line, ": ", record.fault));
    }
  }
  if (records.size() == 1) return records[0].puzzle;
  return absl::InvalidArgumentError(records.empty()
                                        ? "the text holds no puzzle"
                                        : "the text holds several puzzles");
}

absl::StatusOr<Answer> Solve(const Puzzle& puzzle, const Options& options) {
  return WithSolver(puzzle, options, Call::kLimit,
                    [&](Call& call, Solver& solver) -> absl::StatusOr<Answer> {
                      Answer answer;
                      Job job = {.puzzle = &puzzle, .first = &answer.first};
                      const absl::Status status = SolveJob(
                          call, solver, job, options.limit.value_or(2));
                      if (!status.ok()) return status;
                      answer.solutions = job.solutions;
                      return answer;
                    });
}

absl::StatusOr<Answer> Solve(absl::string_view text, const Options& options) {
  const absl::StatusOr<Puzzle> puzzle = ParsePuzzle(text);
  if (!puzzle.ok()) return puzzle.status();
  return Solve(*puzzle, options);
}

absl::StatusOr<Stats> SolveAll(std::span<const Puzzle> puzzles,
                               std::span<Answer> answers,
                               const Options& options) {
  if (answers.size() != puzzles.size())
    return absl::InvalidArgumentError(
        "there must be an answer for each puzzle");
  return internal::CatchingLimits([&]() -> absl::StatusOr<Stats> {
    const Stopwatch search;
    Call call(options, Call::kLimit);
    Batch batch{call, puzzles, answers};
    absl::Status status =
        puzzles.empty() ? absl::OkStatus() : Validate(puzzles[0]);
    const int size = puzzles.empty() ? 9 : puzzles[0].givens.size();
    if (status.ok()) status = call.Choose(size);
    if (status.ok()) {
      status = call.RunStream(
          {.first_scale = size == 9 ? 64U : 1U,
           .greatest_scale = 1024,
           .new_piece = [&] { return std::make_unique<BatchPiece>(batch); }});
    }
    if (!status.ok()) return status;
    return call.stats(search);
  });
}

absl::StatusOr<CountResult> CountSolutions(const Puzzle& puzzle,
                                           const Options& options) {
  return WithSolver(
      puzzle, options, Call::kLimit,
      [&](Call& call, Solver& solver) -> absl::StatusOr<CountResult> {
        const Stopwatch search;
        Job job = {.puzzle = &puzzle};
        const absl::Status status =
            SolveJob(call, solver, job, options.limit.value_or(kNoLimit));
        if (!status.ok()) return status;
        return CountResult{job.solutions, job.solutions == options.limit,
                           call.stats(search)};
      });
}

absl::Status ListSolutions(const Puzzle& puzzle, const EachGrid& each,
                           const Options& options) {
  return WithSolver(
      puzzle, options, Call::kLimit, [&](Call& call, Solver& solver) {
        Job job = {.puzzle = &puzzle};
        return call.List(solver, job, options.limit.value_or(kNoLimit), 1,
                         each);
      });
}

absl::StatusOr<Grid> Minimize(const Grid& puzzle, const Options& options) {
  Puzzle minimal = {puzzle};
  return WithSolver(
      minimal, options, Call::kSeed,
      [&](Call& call, Solver& solver) -> absl::StatusOr<Grid> {
        Job job = {.puzzle = &minimal};
        const absl::Status status = SolveJob(call, solver, job, 2);
        if (!status.ok()) return status;
        if (job.solutions != 1) {
          return absl::FailedPreconditionError(
              job.solutions == 0 ? "the puzzle has no solution"
                                 : "the puzzle has several solutions");
        }
        std::vector<Random> random;
        if (options.seed.has_value()) random.emplace_back(*options.seed, 0);
        const auto decide = [&](std::span<Job> jobs) {
          return solver.Decide(jobs, 1);
        };
        if (!Minimizer(puzzle.size(), Symmetry::kNone)
                 .Minimize({&minimal, 1}, random, decide))
          return call.Stopped();
        return minimal.givens;
      });
}

absl::StatusOr<Stats> Generate(const Order& order, const EachGrid& each,
                               const Options& options) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<Stats> {
    const Stopwatch search;
    Call call(options, Call::kSeed);
    absl::Status status = Validate({Grid(order.size)});
    if (status.ok()) status = call.Choose(order.size);
    if (!status.ok()) return status;
    Production production{call, order, each, call.Seed()};
    status =
        call.RunStream({.greatest_scale = 512, .new_piece = [&] {
                          return std::make_unique<ProductionPiece>(production);
                        }});
    if (!status.ok() && !production.declined) return status;
    return call.stats(search);
  });
}

}  // namespace bitsolve::sudoku

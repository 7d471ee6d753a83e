#include "bitsolve/parallel/sudoku/solver.h"

#include <algorithm>
#include <utility>

namespace bitsolve::sudoku {
namespace {

Puzzle WithoutBarredDigit(const Job& job) {
  Puzzle puzzle = *job.puzzle;
  if (job.barred_cell != Job::kNoCell) {
    const Shape shape = puzzle.givens.shape();
    puzzle.marks.resize(shape.cells(), shape.digits());
    puzzle.marks[job.barred_cell] &= ~(DigitSet{1} << (job.barred_digit - 1));
  }
  return puzzle;
}

}  // namespace

Solver::Solver(Method method, Run& run)
    : method_(std::move(method)),
      run_(run),
      engine_(method_.new_engine ? method_.new_engine() : nullptr) {}

void Solver::Try(std::span<Job> jobs, uint64_t limit) {
  if (engine_ == nullptr) return;
  Meter meter(run_, 0);
  engine_->Try(jobs, limit, meter);
  meter.Finish();
}

int Solver::Finish(Job& job, uint64_t limit, int threads, double share) {
  const Keep keep = job.first != nullptr ? Keep::kFirst : Keep::kNone;
  return Search(job, {limit, keep, threads, share}, [&](const Grid& solution) {
    *job.first = solution;
    return true;
  });
}

int Solver::List(Job& job, uint64_t limit, int threads, double share,
                 Found found) {
  return Search(job, {limit, Keep::kAll, threads, share}, found);
}

bool Solver::Decide(std::span<Job> jobs, uint64_t limit) {
  Try(jobs, limit);
  return std::ranges::all_of(jobs,
                             [&](Job& job) {
                               return job.finished ||
                                      Finish(job, limit, 1, 0) > 0;
                             }) &&
         !run_.stop.Requested();
}

int Solver::Search(Job& job, const LongSearch& search, Found found) {
  job.finished = false;
  if (run_.stop.Requested()) return 0;
  const Puzzle puzzle = WithoutBarredDigit(job);
  if (engine_ != nullptr) {
    const auto result =
        SearchLong(puzzle, search, *engine_, method_.new_engine, run_, found);
    if (!result.has_value()) return 0;
    job.solutions = result->solutions;
    job.finished = true;
    return result->threads;
  }
  Meter meter(run_, search.share);
  bool wanted = true;
  job.solutions = 0;
  method_.textbook(puzzle, meter, [&](const Grid& solution) {
    if (search.keep == Keep::kAll ||
        (search.keep == Keep::kFirst && job.solutions == 0))
      wanted = found(solution);
    return ++job.solutions < search.limit && wanted;
  });
  meter.Finish();
  job.finished = wanted && !meter.gave_up();
  return job.finished ? 1 : 0;
}

}  // namespace bitsolve::sudoku

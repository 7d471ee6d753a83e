#include "bitsolve/bitboard/sudoku/mrv.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "bitsolve/bitboard/sudoku/candidates.h"
#include "bitsolve/bitboard/sudoku/clauses.h"
#include "bitsolve/bitboard/sudoku/matching.h"

namespace bitsolve::sudoku {
namespace {

class MrvEngine final : public Engine {
 public:
  MrvEngine(int size, bool learning)
      : propagator_(Shape(size)), size_(size), learning_(learning) {}

  void Try(std::span<Job> jobs, uint64_t limit, Meter& meter) override {
    for (Job& job : jobs) {
      job.finished = false;
      if (meter.Check()) TryOne(job, limit, meter);
    }
  }

  Subtree Root(const Puzzle& puzzle) const override {
    Subtree candidates(shape().cells());
    for (size_t cell = 0; cell < candidates.size(); ++cell)
      candidates[cell] = puzzle.Allowed(cell);
    return candidates;
  }

  void Explore(std::span<Exploration> explorations, uint64_t limit,
               uint64_t budget, Keep keep, Meter& meter) override {
    for (Exploration& exploration : explorations) {
      for (size_t depth = Search(exploration, limit, budget, keep, meter);
           depth > 0; --depth) {
        const auto candidates = Level(depth - 1).first(shape().cells());
        // So many guesses and no solution hint at a dead end further up.
        if (exploration.solutions > 0 ||
            UnitsCanBeFilled(shape(), candidates)) {
          exploration.rest.emplace_back(candidates.begin(), candidates.end());
        }
      }
    }
  }

  size_t width() const override { return 1; }

 private:
  // Past this many, a job is one for many threads and not for clause learning.
  static constexpr uint64_t kManySolutions = 64;

  // The guesses that take about as long as setting up the SAT solver.
  uint64_t Budget() const { return size_ == 25 ? 256 : 2048; }

  const Shape& shape() const { return propagator_.shape(); }

  Propagator::State Level(size_t depth) {
    const size_t words = propagator_.StateWords();
    if (stack_.size() <= depth) stack_.emplace_back(words);
    return stack_[depth];
  }

  void TryOne(Job& job, uint64_t limit, Meter& meter) {
    Exploration search{Root(*job.puzzle)};
    if (job.barred_cell != Job::kNoCell)
      search.root[job.barred_cell] &= ~(DigitSet{1} << (job.barred_digit - 1));
    const Keep keep = learning_ ? Keep::kAll : Keep::kFirst;
    const uint64_t most = learning_ ? std::min(limit, kManySolutions) : limit;
    bool exhausted = Search(search, most, Budget(), keep, meter) == 0 &&
                     search.solutions < most;
    if (learning_ && !exhausted && search.solutions < most &&
        !meter.gave_up()) {
      // The search's first level has been narrowed, so the clauses start
      // afresh.
      propagator_.Start(Level(0), search.root);
      exhausted = FindMoreByLearning(shape(), Level(0).first(shape().cells()),
                                     most, search.kept, meter);
      search.solutions = search.kept.size();
    }
    job.solutions = search.solutions;
    job.finished = (exhausted || search.solutions == limit) && !meter.gave_up();
    if (job.first != nullptr && !search.kept.empty())
      *job.first = search.kept.front();
  }

  // Returns how many levels of the stack are left to search, the last one
  // first.
  size_t Search(Exploration& search, uint64_t limit, uint64_t budget, Keep keep,
                Meter& meter) {
    meter.AddNodes(1);
    size_t depth = propagator_.Start(Level(0), search.root) ? 1 : 0;
    for (uint64_t guesses = 0; depth > 0 && guesses < budget;) {
      const Propagator::State state = Level(depth - 1);
      const size_t cell = propagator_.FewestCandidates(state);
      if (cell == shape().cells()) {
        if (keep == Keep::kAll ||
            (keep == Keep::kFirst && search.solutions == 0)) {
          search.kept.push_back(GridOf(state));
        }
        if (++search.solutions == limit) return 0;
        --depth;
        continue;
      }
      meter.AddNodes(1);
      ++guesses;
      // This level keeps the other digits, and the next one takes the lowest.
      const DigitSet lowest = LowestBit(state[cell]);
      const Propagator::State guess = Level(depth);
      std::ranges::copy(state, guess.begin());
      const bool guess_holds =
          propagator_.Remove(guess, cell, guess[cell] ^ lowest);
      if (propagator_.Remove(state, cell, lowest)) {
        depth += guess_holds ? 1 : 0;
      } else if (guess_holds) {
        std::swap(stack_[depth - 1], stack_[depth]);
      } else {
        --depth;
      }
    }
    return depth;
  }

  Grid GridOf(std::span<const uint32_t> state) const {
    Grid grid(size_);
    std::ranges::transform(state.first(shape().cells()), grid.cells().begin(),
                           [](DigitSet digit) {
                             return static_cast<uint8_t>(std::bit_width(digit));
                           });
    return grid;
  }

  Propagator propagator_;
  int size_;
  bool learning_;
  std::vector<std::vector<uint32_t>> stack_;
};

}  // namespace

std::unique_ptr<Engine> NewMrvEngine(int size, bool learning) {
  return std::make_unique<MrvEngine>(size, learning);
}

}  // namespace bitsolve::sudoku

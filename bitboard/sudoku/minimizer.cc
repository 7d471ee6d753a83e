#include "bitsolve/bitboard/sudoku/minimizer.h"

#include <algorithm>
#include <numeric>

#include "bitsolve/core/sudoku/shuffle.h"

namespace bitsolve::sudoku {

Minimizer::Minimizer(int size, Symmetry symmetry)
    : size_(size), shape_(size), groups_(SymmetricGroups(shape_, symmetry)) {
  for (size_t cell = 0; cell < shape_.cells(); ++cell)
    units_.push_back(shape_.UnitsOf(cell));
}

bool Minimizer::Minimize(std::span<Puzzle> puzzles, std::span<Random> randoms,
                         Decide decide) {
  works_.resize(puzzles.size());
  for (size_t i = 0; i < puzzles.size(); ++i) {
    Work& work = works_[i];
    work.start = puzzles[i].givens;
    work.order.resize(groups_.size());
    std::iota(work.order.begin(), work.order.end(), 0);
    if (!randoms.empty()) randoms[i].Shuffle(std::span(work.order));
    work.given = {};
    std::ranges::fill(puzzles[i].givens.cells(), 0);
    for (uint32_t cell = 0; cell < shape_.cells(); ++cell)
      Toggle(puzzles[i], work, cell);
  }
  // A group that is needed now is needed all the more later, so one try will
  // do.
  for (size_t step = 0; step < groups_.size(); ++step) {
    jobs_.clear();
    for (size_t i = 0; i < puzzles.size(); ++i)
      Blank(puzzles[i], works_[i], groups_[works_[i].order[step]]);
    if (!decide(jobs_)) return false;
    for (const Job& job : jobs_) {
      const auto i = static_cast<size_t>(job.puzzle - puzzles.data());
      if (job.solutions == 0 || puzzles[i].givens[job.barred_cell] != 0)
        continue;
      for (const uint32_t cell : groups_[works_[i].order[step]])
        Toggle(puzzles[i], works_[i], cell);
    }
  }
  return true;
}

bool Minimizer::Generate(std::span<Random> randoms, Decide decide,
                         std::vector<Puzzle>& puzzles) {
  puzzles.assign(randoms.size(), Puzzle{Grid(size_)});
  std::vector<Puzzle> seeds(randoms.size());
  // On the smallest grids, not all boxes can be completed.
  do {
    jobs_.clear();
    for (size_t i = 0; i < puzzles.size(); ++i) {
      if (puzzles[i].givens[0] != 0) continue;
      seeds[i] = RandomBoxes(randoms[i]);
      jobs_.push_back({.puzzle = &seeds[i], .first = &puzzles[i].givens});
    }
    if (!decide(jobs_)) return false;
  } while (std::ranges::count(jobs_, 0U, &Job::solutions) > 0);
  // The search leans to low digits and to the places where it starts.
  for (size_t i = 0; i < puzzles.size(); ++i)
    puzzles[i].givens = Shuffled(puzzles[i].givens, randoms[i]);
  return Minimize(puzzles, randoms, decide);
}

void Minimizer::Toggle(Puzzle& puzzle, Work& work, uint32_t cell) const {
  const uint8_t digit = work.start[cell];
  puzzle.givens[cell] ^= digit;
  for (const size_t unit : units_[cell])
    work.given[unit] ^= (DigitSet{1} << digit) >> 1;
}

void Minimizer::Blank(Puzzle& puzzle, Work& work,
                      std::span<const uint32_t> group) {
  for (const uint32_t cell : group) Toggle(puzzle, work, cell);
  for (const uint32_t cell : group) {
    const uint8_t digit = work.start[cell];
    DigitSet ruled_out = (DigitSet{1} << digit) >> 1;
    for (const size_t unit : units_[cell]) ruled_out |= work.given[unit];
    if (digit != 0 && ruled_out != shape_.digits()) {
      jobs_.push_back(
          {.puzzle = &puzzle, .barred_cell = cell, .barred_digit = digit});
    }
  }
}

// The boxes on the diagonal share no row or column, so any digits go in them.
Puzzle Minimizer::RandomBoxes(Random& random) const {
  Puzzle puzzle{Grid(size_)};
  std::array<uint8_t, kMaxSize> digits{};
  std::iota(digits.begin(), digits.end(), 1);
  for (size_t box = 0; box < shape_.box_rows; ++box) {
    random.Shuffle(std::span(digits).first(shape_.size));
    const size_t unit = 2 * shape_.size + box * (shape_.box_rows + 1);
    for (size_t i = 0; i < shape_.size; ++i)
      puzzle.givens[shape_.CellOf(unit, i)] = digits[i];
  }
  return puzzle;
}

}  // namespace bitsolve::sudoku

#include "bitsolve/bitboard/sudoku/clauses.h"

#include <bit>
#include <cadical.hpp>

namespace bitsolve::sudoku {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

class MeterTerminator : public CaDiCaL::Terminator {
 public:
  explicit MeterTerminator(Meter& meter) : meter_(meter) {}
  bool terminate() override { return !meter_.Check(); }

 private:
  Meter& meter_;
};

// A variable for each candidate of each unsolved cell.
class Formula {
 public:
  Formula(const Shape& shape, std::span<const DigitSet> candidates,
          Meter& meter)
      : shape_(shape), candidates_(candidates), terminator_(meter) {
    solver_.set("quiet", 1);
    // Nearly all variables end up false, and most puzzles have a solution.
    // Together these halve the time on 25x25 grids.
    solver_.set("phase", 0);
    solver_.set("stabilizeonly", 1);
    solver_.set("chrono", 0);
    solver_.connect_terminator(&terminator_);
    int next = 1;
    for (size_t cell = 0; cell < shape.cells(); ++cell) {
      first_variable_.push_back(next);
      next += std::popcount(Open(cell));
    }
    std::vector<int> group;
    for (size_t cell = 0; cell < shape.cells(); ++cell) {
      for (const int digit : Members(Open(cell)))
        group.push_back(Variable(cell, digit));
      AddExactlyOne(group);
    }
    for (size_t unit = 0; unit < shape.units(); ++unit) {
      for (const int digit : Members(shape.digits())) {
        for (size_t i = 0; i < shape.size; ++i) {
          const size_t cell = shape.CellOf(unit, i);
          if ((Open(cell) >> digit & 1) != 0)
            group.push_back(Variable(cell, digit));
        }
        AddExactlyOne(group);
      }
    }
  }

  int Solve() { return solver_.solve(); }

  Grid Model() {
    Grid grid(static_cast<int>(shape_.size));
    for (size_t cell = 0; cell < shape_.cells(); ++cell) {
      for (const int digit : Members(candidates_[cell])) {
        if (Open(cell) == 0 || solver_.val(Variable(cell, digit)) > 0)
          grid[cell] = static_cast<uint8_t>(digit + 1);
      }
    }
    return grid;
  }

  void Forbid(const Grid& solution) {
    for (size_t cell = 0; cell < shape_.cells(); ++cell) {
      if (Open(cell) != 0) solver_.add(-Variable(cell, solution[cell] - 1));
    }
    solver_.add(0);
  }

 private:
  DigitSet Open(size_t cell) const {
    return std::has_single_bit(candidates_[cell]) ? 0 : candidates_[cell];
  }

  int Variable(size_t cell, int digit) const {
    return first_variable_[cell] + std::popcount(Open(cell) & LowBits(digit));
  }

  // An empty group is one that a solved cell has settled. Empties the group.
  void AddExactlyOne(std::vector<int>& group) {
    if (group.empty()) return;
    for (const int variable : group) solver_.add(variable);
    solver_.add(0);
    for (size_t i = 0; i < group.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        for (const int literal : {-group[i], -group[j], 0})
          solver_.add(literal);
      }
    }
    group.clear();
  }

  Shape shape_;
  std::span<const DigitSet> candidates_;
  std::vector<int> first_variable_;
  MeterTerminator terminator_;
  CaDiCaL::Solver solver_;
};

}  // namespace

bool FindMoreByLearning(const Shape& shape,
                        std::span<const DigitSet> candidates, uint64_t limit,
                        std::vector<Grid>& solutions, Meter& meter) {
  Formula formula(shape, candidates, meter);
  for (const Grid& known : solutions) formula.Forbid(known);
  while (solutions.size() < limit) {
    const int verdict = formula.Solve();
    if (verdict != kSatisfiable) return verdict == kUnsatisfiable;
    formula.Forbid(solutions.emplace_back(formula.Model()));
  }
  return false;
}

}  // namespace bitsolve::sudoku

#include "bitsolve/core/queens/one_solution.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "bitsolve/core/random.h"

namespace bitsolve::queens {
namespace {

bool HasSolution(size_t n) { return n != 2 && n != 3; }

// Keeps the columns a permutation, and the queens that are on the board at
// peace. The others wait.
class LocalSearch {
 public:
  LocalSearch(size_t n, Random random)
      : n_(n), random_(random), columns_(n), rising_(2 * n), falling_(2 * n) {
    std::iota(columns_.begin(), columns_.end(), 0);
  }

  // Returns false if it got stuck, as it may on a small board.
  bool Solve(Meter& meter) {
    for (size_t row = 0; row < n_; ++row) {
      for (size_t tries = 0;
           !TryWaitingColumn(row) && (tries < kTriesAlone || !TryExchange(row));
           ++tries) {
        if (!meter.Visit() || tries > kMostTries) return false;
      }
    }
    return true;
  }

  Solution TakeColumns() { return std::move(columns_); }

 private:
  static constexpr size_t kTriesAlone = 64;
  static constexpr size_t kMostTries = 4096;

  bool Free(size_t row, size_t column) const {
    return !rising_[row + column] && !falling_[n_ + row - column];
  }

  void Mark(size_t row, size_t column, bool taken) {
    rising_[row + column] = taken;
    falling_[n_ + row - column] = taken;
  }

  bool TryWaitingColumn(size_t row) {
    uint32_t& column = columns_[row + random_.Below(n_ - row)];
    if (!Free(row, column)) return false;
    Mark(row, column, true);
    std::swap(column, columns_[row]);
    return true;
  }

  // Takes the column of a queen above, which moves to a waiting one.
  bool TryExchange(size_t row) {
    const size_t above = random_.Below(row);
    const uint32_t old = columns_[above];
    uint32_t& waiting = columns_[row + random_.Below(n_ - row)];
    if (!Free(row, old) || !Free(above, waiting)) return false;
    Mark(above, waiting, true);
    if (!Free(row, old)) {
      Mark(above, waiting, false);
      return false;
    }
    Mark(above, old, false);
    Mark(row, old, true);
    std::swap(waiting, columns_[row]);
    std::swap(columns_[row], columns_[above]);
    return true;
  }

  size_t n_;
  Random random_;
  Solution columns_;
  std::vector<bool> rising_;
  std::vector<bool> falling_;
};

}  // namespace

std::optional<Solution> Construct(size_t n) {
  if (!HasSolution(n)) return std::nullopt;
  Solution columns;
  columns.reserve(n);
  for (const uint32_t first : {1U, 0U}) {
    for (uint32_t column = first; column < n; column += 2)
      columns.push_back(column);
  }
  // The two staircases share a diagonal unless a few queens are moved.
  const auto odd = std::span(columns).first(n / 2);
  const auto even = std::span(columns).subspan(n / 2);
  if (n % 6 == 2) {
    std::swap(even[0], even[1]);
    std::rotate(even.begin() + 2, even.begin() + 3, even.end());
  } else if (n % 6 == 3) {
    std::rotate(odd.begin(), odd.begin() + 1, odd.end());
    std::rotate(even.begin(), even.begin() + 2, even.end());
  }
  return columns;
}

std::optional<Solution> RandomSolution(size_t n, uint64_t seed, Meter& meter) {
  for (uint64_t attempt = 0; HasSolution(n) && !meter.gave_up(); ++attempt) {
    LocalSearch search(n, Random(seed, attempt));
    if (search.Solve(meter)) return search.TakeColumns();
  }
  return std::nullopt;
}

}  // namespace bitsolve::queens

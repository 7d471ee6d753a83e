// Solves, counts and lists subset sums by halves, with residues on threads.
#ifndef BITSOLVE_PARALLEL_SUBSETS_MEETING_H_
#define BITSOLVE_PARALLEL_SUBSETS_MEETING_H_

#include <optional>
#include <span>
#include <vector>

#include "bitsolve/bitboard/subsets/halves.h"
#include "bitsolve/bitboard/subsets/reduced.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/subsets/textbook.h"

namespace bitsolve::subsets {

// If the run stops, what any call gives is of no use. The problem must be
// possible, and to count or list, it may have Halves::kMaxWeights items at most
// that are not above the target.
class Meeting {
 public:
  Meeting(const Reduced& problem, int threads, Run& run)
      : problem_(problem), threads_(threads), run_(run) {}

  // How many items the halves would share.
  static size_t WeightsToCount(const Reduced& problem);
  static size_t WeightsToSolve(const Reduced& problem);

  std::optional<Subset> Solve();
  Count CountAll();
  void List(Found found);  // By increasing bit mask.

  int threads_used() const { return threads_used_; }

 private:
  using Pairs = std::span<const Halves::Pair>;

  // Goes through the residues in order, and calls `matched` for one match at a
  // time. If that returns false, only earlier residues are still finished.
  void Sweep(const Halves& halves, Count target, double share,
             Halves::Matched matched);

  // The subsets of `usable` whose weights make the target, as masks of those
  // items in rising order, sorted as a list is. If there are `most`, it gives
  // up, and only their number is of use.
  std::vector<Count> Gather(std::span<const size_t> usable, Count target,
                            size_t most);

  bool ListAmong(size_t items, Count target, Subset& later, Found found);

  const Reduced& problem_;
  int threads_;
  Run& run_;
  int threads_used_ = 1;
};

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_PARALLEL_SUBSETS_MEETING_H_

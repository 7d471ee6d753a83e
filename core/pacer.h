// Cuts a search into stretches, between which it reports and can be stopped.
#ifndef BITSOLVE_CORE_PACER_H_
#define BITSOLVE_CORE_PACER_H_

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>

#include "bitsolve/core/meter.h"

namespace bitsolve {

// How much of a search to do at one go. A slice of some nodes always ends at
// the same one.
struct Slice {
  uint64_t nodes = std::numeric_limits<uint64_t>::max();
  Seconds time = Seconds::max();
};

class Pacer {
 public:
  // It bounds the depth of recursion too, since each level is a node.
  static constexpr uint64_t kLongestStretch = 4096;

  Pacer(Meter& meter, Slice slice) : meter_(meter), slice_(slice) {}

  // The nodes of the next stretch: fewer where they are slow, and none once the
  // slice is over or the meter gives up.
  uint64_t NextStretch();

  void Spend(uint64_t nodes) {
    meter_.AddNodes(nodes);
    slice_.nodes -= std::min(nodes, slice_.nodes);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Meter& meter_;
  Slice slice_;
  bool counted_ = slice_.nodes != Slice().nodes;
  uint64_t stretch_ = 32;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_stretch_ = start_;
  Clock::time_point last_check_ = start_;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_PACER_H_

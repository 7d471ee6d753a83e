#include "bitsolve/core/pacer.h"

#include <algorithm>
#include <utility>

namespace bitsolve {

uint64_t Pacer::NextStretch() {
  constexpr std::chrono::microseconds kBetweenChecks(500);
  const Clock::time_point now = Clock::now();
  const bool quick = now - std::exchange(last_stretch_, now) < kBetweenChecks;
  stretch_ = std::clamp<uint64_t>(quick ? 2 * stretch_ : stretch_ / 2, 1,
                                  kLongestStretch);
  if (counted_) stretch_ = kLongestStretch / 8;
  if (now - last_check_ >= kBetweenChecks) {
    last_check_ = now;
    if (!meter_.Check()) return 0;
  }
  return now - start_ < slice_.time ? std::min(stretch_, slice_.nodes) : 0;
}

}  // namespace bitsolve

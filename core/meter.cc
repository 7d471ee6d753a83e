#include "bitsolve/core/meter.h"

#include <utility>

namespace bitsolve {

bool Meter::Check() {
  Share();
  gave_up_ = gave_up_ || run_.stop.Requested();
  return !gave_up_;
}

void Meter::Advance(double part) {
  done_ += part;
  if (run_.progress != nullptr) run_.progress->AddFraction(part * share_);
}

void Meter::Finish() {
  Share();
  if (!gave_up_) Advance(1 - done_);
}

void Meter::Share() {
  if (run_.progress != nullptr) {
    run_.progress->AddNodes(nodes_ - std::exchange(shared_nodes_, nodes_));
  }
  if (!run_.limit.has_value()) return;
  const Count fresh = solutions_ - std::exchange(shared_solutions_, solutions_);
  // If `found` wraps round, the limit has been passed and the stop is certain.
  if (fresh + run_.found.fetch_add(absl::Uint128Low64(fresh)) >= *run_.limit) {
    run_.stop.Request();
  }
}

}  // namespace bitsolve

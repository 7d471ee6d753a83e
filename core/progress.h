// How far a search has come: workers add to it, and any thread may read it.
#ifndef BITSOLVE_CORE_PROGRESS_H_
#define BITSOLVE_CORE_PROGRESS_H_

#include <atomic>
#include <cstdint>

namespace bitsolve {

class Progress {
 public:
  // The part of the expected running time that is behind us, from 0 to 1. It
  // stays 0 where a search cannot tell.
  double fraction() const { return fraction_.load(std::memory_order_relaxed); }

  uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

  void AddFraction(double part) {
    fraction_.fetch_add(part, std::memory_order_relaxed);
  }

  void AddNodes(uint64_t nodes) {
    nodes_.fetch_add(nodes, std::memory_order_relaxed);
  }

  void Reset() {
    fraction_.store(0, std::memory_order_relaxed);
    nodes_.store(0, std::memory_order_relaxed);
  }

 private:
  std::atomic<double> fraction_ = 0;
  std::atomic<uint64_t> nodes_ = 0;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_PROGRESS_H_

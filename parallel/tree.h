// Searches one tree of any shape on several threads, and delivers in order.
#ifndef BITSOLVE_PARALLEL_TREE_H_
#define BITSOLVE_PARALLEL_TREE_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

#include "bitsolve/core/count.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/search.h"

namespace bitsolve {

// Hands on what a slice of work found. Returns false to end the search.
using Delivery = std::function<bool()>;

// Subtrees that follow each other in depth-first order.
class Branch {
 public:
  virtual ~Branch() = default;

  // Searches for about `time`. Returns null if there is nothing to deliver.
  virtual Delivery Work(Meter& meter, Seconds time) = 0;

  // These are as a Walk's.
  virtual bool done() const = 0;
  virtual size_t steps() const = 0;
  virtual std::unique_ptr<Branch> SplitOff(size_t count) = 0;
};

// Calls `work(walk, meter, slice)`, which must outlive it, on any thread.
template <Problem P, class Worker>
class WalkBranch final : public Branch {
 public:
  WalkBranch(Walk<P> walk, const Worker& work)
      : walk_(std::move(walk)), work_(work) {}

  Delivery Work(Meter& meter, Seconds time) override {
    return work_(walk_, meter, Slice{.time = time});
  }
  bool done() const override { return walk_.done(); }
  size_t steps() const override { return walk_.steps(); }
  std::unique_ptr<Branch> SplitOff(size_t count) override {
    return std::make_unique<WalkBranch>(walk_.SplitOff(count), work_);
  }

 private:
  Walk<P> walk_;
  const Worker& work_;
};

struct TreeEnd {
  bool stopped = false;  // By the run, before the tree or a delivery ended it.
  int threads = 1;
  Count solutions = 0;  // The sum over the meters.
};

// Deliveries are made one at a time, in depth-first order. If the run stops,
// those that were made are a first part of all. With `in_order`, the threads
// keep close to the front, so that few deliveries have to wait.
TreeEnd SearchTree(std::unique_ptr<Branch> root, bool in_order, int threads,
                   Run& run);

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_TREE_H_

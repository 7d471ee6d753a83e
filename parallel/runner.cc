#include "bitsolve/parallel/runner.h"

#include <omp.h>

#include <atomic>
#include <exception>

namespace bitsolve {

int RunOnThreads(int threads, Stop& stop, absl::FunctionRef<void()> work) {
  if (threads <= 1) {
    work();
    return 1;
  }
  std::atomic<int> granted = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr first_failure;
#pragma omp parallel num_threads(threads) default(none) \
    shared(granted, failed, first_failure, stop, work)
  {
    ++granted;
    // Lets a stream's one long job have threads too. It binds this thread only.
    omp_set_max_active_levels(omp_get_active_level() + 1);
    try {
      work();
    } catch (...) {  // No exception may leave a parallel region.
      if (!failed.exchange(true)) first_failure = std::current_exception();
      stop.Request();
    }
  }
  if (first_failure) std::rethrow_exception(first_failure);
  return granted;
}

int DefaultThreads() { return omp_get_max_threads(); }

}  // namespace bitsolve

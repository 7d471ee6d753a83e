// The mean of a stream of samples, and how far it can be trusted.
#ifndef BITSOLVE_CORE_SAMPLE_MEAN_H_
#define BITSOLVE_CORE_SAMPLE_MEAN_H_

#include <cmath>
#include <cstdint>

namespace bitsolve {

class SampleMean {
 public:
  // Welford's update, which loses no digits to cancellation.
  void Add(double sample) {
    const double step = sample - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (sample - mean_);
  }

  uint64_t count() const { return count_; }
  double mean() const { return mean_; }

  // Requires two samples.
  double StandardError() const {
    const auto count = static_cast<double>(count_);
    return std::sqrt(squares_ / (count - 1) / count);
  }

 private:
  uint64_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_SAMPLE_MEAN_H_

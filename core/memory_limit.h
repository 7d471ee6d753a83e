// The most that a call's tables may take.
#ifndef BITSOLVE_CORE_MEMORY_LIMIT_H_
#define BITSOLVE_CORE_MEMORY_LIMIT_H_

#include <cstdint>
#include <optional>

namespace bitsolve {

class MemoryLimit {
 public:
  // Without `bytes`, it asks the system, which takes longer than a small job.
  // So it does that only once a table is large.
  MemoryLimit(std::optional<uint64_t> bytes, uint64_t (*ask)())
      : bytes_(bytes), ask_(ask) {}

  template <class Number>
  bool Allows(Number wanted) const {
    constexpr double kAlwaysThere = 16 << 20;
    const auto size = static_cast<double>(wanted);
    return (!bytes_.has_value() && size <= kAlwaysThere) ||
           size <= static_cast<double>(bytes());
  }

  uint64_t bytes() const {
    if (!bytes_.has_value()) bytes_ = ask_();
    return *bytes_;
  }

  double mebibytes() const { return static_cast<double>(bytes()) / (1 << 20); }

 private:
  mutable std::optional<uint64_t> bytes_;
  uint64_t (*ask_)();
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_MEMORY_LIMIT_H_

// A count cut into numbered units, whose subtotals add up to it.
#ifndef BITSOLVE_CORE_UNITS_H_
#define BITSOLVE_CORE_UNITS_H_

#include <cstdint>
#include <functional>

#include "bitsolve/core/meter.h"

namespace bitsolve {

// Units may be counted in any order, on any thread, once each.
class Units {
 public:
  // Adds a unit's solutions to the meter. One thread uses it for many units,
  // so it may keep its tables. It throws std::overflow_error rather than
  // count wrongly.
  using Counter = std::function<void(uint64_t unit, Meter& meter)>;

  virtual ~Units() = default;

  virtual uint64_t size() const = 0;

  // The unit's expected part of the total time. Shares add up to 1.
  virtual double Share(uint64_t /*unit*/) const {
    return 1 / static_cast<double>(size());
  }

  // The most that one counter's tables take.
  virtual uint64_t BytesPerCounter() const { return 0; }

  // The counter must not outlive this object.
  virtual Counter NewCounter() const = 0;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_UNITS_H_

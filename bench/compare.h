// Compares two records, benchmark by benchmark.
#ifndef BITSOLVE_BENCH_COMPARE_H_
#define BITSOLVE_BENCH_COMPARE_H_

#include <string>

#include "bitsolve/bench/record.h"

namespace bitsolve::bench {

struct Comparison {
  std::string table;
  bool worse = false;  // Whether any benchmark slowed down or failed.
};

// A slowdown is a median more than `threshold` above that of `before`, unless
// the rank test has enough runs and finds it within chance.
Comparison Compare(const Record& before, const Record& after, double threshold);

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_COMPARE_H_

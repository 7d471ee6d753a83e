// The balanced words of some pairs of parentheses, such as "(())()".
#ifndef BITSOLVE_API_PARENS_H_
#define BITSOLVE_API_PARENS_H_

#include <cstddef>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/api/stream.h"

namespace bitsolve::parens {

inline constexpr size_t kMaxPairs = 1'000'000;

// The engines of each call beside "auto".
std::vector<EngineInfo> CountEngines();
std::vector<EngineInfo> ListEngines();

absl::StatusOr<BigCountResult> CountSolutions(size_t pairs,
                                              const Options& options = {});

// In lexicographic order. These return how many there were.
absl::StatusOr<CountResult> List(size_t pairs, const EachLine& each,
                                 const Options& options = {});
absl::StatusOr<CountResult> ListText(size_t pairs, const Sink& sink,
                                     const Options& options = {});

}  // namespace bitsolve::parens

#endif  // BITSOLVE_API_PARENS_H_

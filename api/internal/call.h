// The steps that every library call takes between its Options and its engine.
#ifndef BITSOLVE_API_INTERNAL_CALL_H_
#define BITSOLVE_API_INTERNAL_CALL_H_

#include <array>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/memory_limit.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/subtrees.h"
#include "bitsolve/core/units.h"

namespace bitsolve::internal {

// Which options an engine can honour.
struct EngineTraits {
  EngineInfo info;
  bool threads = false;
  bool vectors = false;
  bool traces = false;  // Whether it is on the search template.
};

// Checks the options' ranges, and that the engine and the CPU can honour them.
absl::Status CheckOptions(const Options& options, const EngineTraits& engine);

// The place among `engines` of the one that the options name, if it can honour
// them.
absl::StatusOr<size_t> ChooseAmong(std::span<const EngineTraits> engines,
                                   const Options& options,
                                   const EngineTraits& automatic);

// In the next two, `engines` are pointers to a puzzle's entries, which each
// have `traits`.

template <class Entry, size_t kCount>
std::vector<EngineInfo> InfoOf(
    const std::array<const Entry*, kCount>& engines) {
  std::vector<EngineInfo> infos;
  infos.reserve(kCount);
  for (const Entry* engine : engines) infos.push_back(engine->traits.info);
  return infos;
}

template <class Entry, size_t kCount>
absl::StatusOr<const Entry*> ChooseEngine(
    const std::array<const Entry*, kCount>& engines, const Options& options,
    const Entry& automatic) {
  std::array<EngineTraits, kCount> traits;
  for (size_t i = 0; i < kCount; ++i) traits[i] = engines[i]->traits;
  const auto chosen = ChooseAmong(traits, options, automatic.traits);
  if (!chosen.ok()) return chosen.status();
  return engines[*chosen];
}

// The instruction set to use. Requires checked options.
Isa ChooseIsa(const Options& options);

MemoryLimit MemoryOf(const Options& options);

// The threads to use, `useful` at most, when each needs `bytes_each` of tables.
absl::StatusOr<int> ChooseThreads(const Options& options, int useful,
                                  uint64_t bytes_each);

inline Cut CutFor(const Options& options) {
  return options.trace ? Cut::kWhole : Cut::kSubtrees;
}

// Resets the options' progress, and starts their timeout.
Run StartRun(const Options& options);

// Why a run ended before its work did.
absl::Status StoppedError(const Run& run);

// Sums the units within the options' limits, and fills in the threads, nodes
// and search time of `stats`.
absl::StatusOr<CountResult> CountUnits(const Units& units,
                                       const Options& options,
                                       int useful_threads, Run& run,
                                       Stats stats);

// Returns `call()`, with the two things that engines throw as errors.
template <class Call>
auto CatchingLimits(const Call& call) -> decltype(call()) {
  try {
    return call();
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("out of memory");
  } catch (const std::overflow_error& error) {
    return absl::InternalError(error.what());
  }
}

}  // namespace bitsolve::internal

#endif  // BITSOLVE_API_INTERNAL_CALL_H_

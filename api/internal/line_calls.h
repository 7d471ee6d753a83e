// The `count` and `list` of a problem whose answers are lines.
#ifndef BITSOLVE_API_INTERNAL_LINE_CALLS_H_
#define BITSOLVE_API_INTERNAL_LINE_CALLS_H_

#include <string>

#include "absl/functional/function_ref.h"
#include "bitsolve/api/internal/engine_call.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/core/line_output.h"

namespace bitsolve::internal {

// Adds every answer to the output, by the call's engine.
using Enumerate = absl::FunctionRef<absl::Status(EngineCall&, LineOutput&)>;

// Appends the JSON object for a line.
using ToJson = std::function<void(absl::string_view line, std::string& out)>;

// Makes {"KEY":"LINE"}.
ToJson AsJsonString(absl::string_view key);

absl::StatusOr<CountResult> ListWith(const Options& options, EngineList engines,
                                     const EngineTraits& automatic,
                                     const Sink& sink, const ToJson& to_json,
                                     Enumerate enumerate);

// A count in decimal digits. Nothing means that the engine has no formula or
// table for it, and has to enumerate.
using Computed = absl::StatusOr<std::optional<std::string>>;

absl::StatusOr<BigCountResult> CountWith(
    const Options& options, EngineList engines, const EngineTraits& automatic,
    absl::FunctionRef<Computed(EngineCall&)> compute, Enumerate enumerate);

// For when `table` is too large: counts by `enumerate` if there are few enough
// answers for that to end, and otherwise refuses.
Computed CountIfFew(EngineCall& call, absl::string_view table,
                    absl::FunctionRef<absl::Status(LineOutput&)> enumerate);

// Calls `each`, which must outlive it, on every line that it is given.
Sink LineByLine(const EachLine& each);

}  // namespace bitsolve::internal

#endif  // BITSOLVE_API_INTERNAL_LINE_CALLS_H_

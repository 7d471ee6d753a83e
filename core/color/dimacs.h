// Reads a graph in the DIMACS format: "p edge V E", then "e U V" for each edge.
#ifndef BITSOLVE_CORE_COLOR_DIMACS_H_
#define BITSOLVE_CORE_COLOR_DIMACS_H_

#include <functional>

#include "absl/status/statusor.h"
#include "bitsolve/core/color/graph.h"
#include "bitsolve/core/stop.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve::color {

// Gets what a person should be told, starting with its place.
using Note = std::function<void(absl::string_view message)>;

// NotFound if the text has no graph. `note` may be null.
absl::StatusOr<Graph> ReadDimacs(Source source, const Note& note,
                                 const Stop* stop);

}  // namespace bitsolve::color

#endif  // BITSOLVE_CORE_COLOR_DIMACS_H_

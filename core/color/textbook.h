// The textbook's colouring: each vertex in turn takes each colour that fits.
#ifndef BITSOLVE_CORE_COLOR_TEXTBOOK_H_
#define BITSOLVE_CORE_COLOR_TEXTBOOK_H_

#include <cstdint>

#include "absl/functional/function_ref.h"
#include "bitsolve/core/color/graph.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::color {

// Calls `found` on each colouring in lexicographic order, until it returns
// false.
void SearchNaive(const Neighbours& neighbours, uint32_t colors, Meter& meter,
                 absl::FunctionRef<bool(const Coloring&)> found);

}  // namespace bitsolve::color

#endif  // BITSOLVE_CORE_COLOR_TEXTBOOK_H_

// The textbook's search for subsets: leave each item, and then take it.
#ifndef BITSOLVE_CORE_SUBSETS_TEXTBOOK_H_
#define BITSOLVE_CORE_SUBSETS_TEXTBOOK_H_

#include "absl/functional/function_ref.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/subsets/items.h"

namespace bitsolve::subsets {

// Returns false to end a search.
using Found = absl::FunctionRef<bool(const Subset&)>;

// Finds the subsets by increasing bit mask, the first item being bit 0.
void SearchNaive(const Puzzle& puzzle, Meter& meter, Found found);

}  // namespace bitsolve::subsets

#endif  // BITSOLVE_CORE_SUBSETS_TEXTBOOK_H_

// The textbook's search for the most gold: every path from every cell.
#ifndef BITSOLVE_CORE_GOLD_TEXTBOOK_H_
#define BITSOLVE_CORE_GOLD_TEXTBOOK_H_

#include "bitsolve/core/gold/mine.h"
#include "bitsolve/core/meter.h"

namespace bitsolve::gold {

// The best so far, if the meter gives up.
Haul SolveNaive(const Mine& mine, Meter& meter);

}  // namespace bitsolve::gold

#endif  // BITSOLVE_CORE_GOLD_TEXTBOOK_H_

// Reads a grid of whole numbers. docs/problems.md has the forms it may take.
#ifndef BITSOLVE_CORE_GRID_READER_H_
#define BITSOLVE_CORE_GRID_READER_H_

#include <cstddef>
#include <cstdint>

#include "absl/status/statusor.h"
#include "bitsolve/core/grid/grid.h"
#include "bitsolve/core/stop.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve {

struct GridRules {
  uint32_t max_value;
  size_t max_cells;
  absl::string_view a_cell_is;  // For messages.
};

// NotFound if the text has no grid. `Cell` is uint8_t or uint32_t.
template <class Cell>
absl::StatusOr<Grid<Cell>> ReadGrid(Source source, const GridRules& rules,
                                    const Stop* stop);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_GRID_READER_H_

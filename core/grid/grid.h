// A rectangle of cells, and a path through it.
#ifndef BITSOLVE_CORE_GRID_GRID_H_
#define BITSOLVE_CORE_GRID_GRID_H_

#include <cstddef>
#include <cstdint>
#include <vector>

namespace bitsolve {

template <class Cell>
struct Grid {
  const Cell& at(size_t row, size_t column) const {
    return cells[row * columns + column];
  }

  // Whether the sizes agree, and there are from 1 to `max_cells` cells.
  bool Valid(size_t max_cells) const {
    return rows - 1 < max_cells && columns - 1 < max_cells &&
           cells.size() == rows * columns && cells.size() <= max_cells;
  }

  bool operator==(const Grid&) const = default;

  size_t rows = 0;
  size_t columns = 0;
  std::vector<Cell> cells;  // Row by row.
};

struct Place {
  bool operator==(const Place&) const = default;

  size_t row = 0;
  size_t column = 0;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_GRID_GRID_H_

#include "bitsolve/core/color/textbook.h"

#include <algorithm>

namespace bitsolve::color {
namespace {

bool Extend(const Neighbours& neighbours, uint32_t colors, Coloring& coloring,
            Meter& meter, absl::FunctionRef<bool(const Coloring&)> found) {
  const size_t vertex = coloring.size();
  if (vertex == neighbours.size()) return found(coloring);
  for (uint32_t color = 0; color < colors; ++color) {
    if (std::ranges::any_of(neighbours[vertex], [&](Vertex other) {
          return other < vertex && coloring[other] == color;
        }))
      continue;
    coloring.push_back(color);
    if (!meter.Visit() || !Extend(neighbours, colors, coloring, meter, found))
      return false;
    coloring.pop_back();
  }
  return true;
}

}  // namespace

void SearchNaive(const Neighbours& neighbours, uint32_t colors, Meter& meter,
                 absl::FunctionRef<bool(const Coloring&)> found) {
  Coloring coloring;
  Extend(neighbours, colors, coloring, meter, found);
}

}  // namespace bitsolve::color

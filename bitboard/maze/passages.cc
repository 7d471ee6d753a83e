#include "bitsolve/bitboard/maze/passages.h"

#include <algorithm>
#include <span>
#include <utility>

#include "bitsolve/bitboard/maze/rows.h"

namespace bitsolve::maze {
namespace {

using Cell = Passages::Cell;

// Three marks in turn are enough to tell a cell's nearer neighbours.
constexpr uint8_t kFirstMark = 2;
constexpr uint8_t NextMark(uint8_t mark) {
  return mark == kFirstMark + 2 ? kFirstMark : static_cast<uint8_t>(mark + 1);
}

// Marks open cells by their distance from the end, breadth first. With
// `to_start`, it goes no farther than the start.
void MarkDistances(Passages& passages, bool to_start, Meter& meter) {
  uint8_t* const open = passages.open.data();
  const std::array<Cell, 4> steps = passages.steps;
  if (open[passages.end] == 0) return;
  uint8_t mark = open[passages.end] = kFirstMark;
  std::vector<Cell> layer = {passages.end};
  std::vector<Cell> next;
  for (size_t size = 1; size > 0 && (!to_start || open[passages.start] == 1);
       layer.swap(next)) {
    meter.AddNodes(size - 1);
    if (!meter.Visit() || (size > 256 && !meter.Check())) return;
    mark = NextMark(mark);
    if (next.size() <= 4 * size) next.resize(8 * size);
    Cell* last = next.data();
    for (const Cell cell : std::span(layer).first(size)) {
      // Without branches, since a maze's walls are hard to predict.
      for (const Cell step : steps) {
        const Cell beside = cell + step;
        const uint8_t was = open[beside];
        const int fresh = was == 1 ? 1 : 0;
        open[beside] = static_cast<uint8_t>(was + fresh * (mark - 1));
        *last = beside;
        last += fresh;
      }
    }
    size = static_cast<size_t>(last - next.data());
  }
}

void FillDeadEnds(Passages& passages) {
  std::vector<uint8_t>& open = passages.open;
  for (Cell first = passages.start; first < passages.end; ++first) {
    for (Cell cell = first;
         open[cell] != 0 && cell != passages.start && cell != passages.end;) {
      int exits = 0;
      Cell exit = 0;  // A wall, if there is none.
      for (const Cell step : passages.steps) {
        exits += open[cell + step];
        exit += open[cell + step] * (cell + step);
      }
      if (exits > 1) break;
      open[std::exchange(cell, exit)] = 0;
    }
  }
}

}  // namespace

Passages::Passages(const Maze& maze)
    : rows(maze.rows),
      columns(maze.columns),
      stride(static_cast<Cell>(columns + 1)),
      start(stride + 1),
      end(At(rows - 1, columns - 1)),
      steps{stride, -Cell{1}, 1, -stride},
      open(end + stride + 2) {
  for (size_t row = 0; row < rows; ++row) {
    std::transform(&maze.at(row, 0), &maze.at(row, 0) + columns,
                   &open[At(row, 0)],
                   [](uint8_t cell) { return std::min<uint8_t>(cell, 1); });
  }
}

Passages UsefulPassages(const Maze& maze, Moves moves, Meter& meter) {
  Passages passages(maze);
  if (moves == Moves::kFour) {
    MarkDistances(passages, false, meter);
    for (uint8_t& cell : passages.open) cell = cell >= kFirstMark ? 1 : 0;
    FillDeadEnds(passages);
    return passages;
  }
  const Reach reach(maze);
  for (size_t row = 0; row < maze.rows; ++row) {
    for (size_t column = 0; column < maze.columns; ++column)
      passages.open[passages.At(row, column)] = reach.Has(row, column) ? 1 : 0;
  }
  return passages;
}

std::optional<std::string> ShortestPath(const Maze& maze, Meter& meter) {
  Passages passages(maze);
  MarkDistances(passages, true, meter);
  const std::vector<uint8_t>& marks = passages.open;
  if (marks[passages.start] < kFirstMark) return std::nullopt;
  std::string path;
  for (Cell cell = passages.start; cell != passages.end;) {
    const uint8_t nearer = NextMark(NextMark(marks[cell]));
    size_t move = 0;
    while (marks[cell + passages.steps[move]] != nearer) ++move;
    path += kMoveLetters[move];
    cell += passages.steps[move];
  }
  return path;
}

}  // namespace bitsolve::maze

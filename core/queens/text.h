// Solutions as text and pictures.
#ifndef BITSOLVE_CORE_QUEENS_TEXT_H_
#define BITSOLVE_CORE_QUEENS_TEXT_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "bitsolve/core/format.h"
#include "bitsolve/core/queens/board.h"

namespace bitsolve::queens {

// In kPlain or kJson, with the line's end.
std::string SolutionLine(std::span<const uint32_t> columns, Format format);

// Rows like ".Q#." or, if `coloured`, a chessboard for a terminal.
std::string DrawText(const Board& board, std::span<const uint32_t> columns,
                     bool coloured);

std::string DrawSvg(const Board& board, std::span<const uint32_t> columns);

// Appends `count` solutions of a board up to kMaxListSize, which `columns` has
// end to end. In kBoard, an empty line follows each.
void AppendSolutions(const Board& board, std::span<const uint8_t> columns,
                     size_t count, Format format, std::string& text);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_CORE_QUEENS_TEXT_H_

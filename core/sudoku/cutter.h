// Cuts a Sudoku file of any length into chunks of whole records.
#ifndef BITSOLVE_CORE_SUDOKU_CUTTER_H_
#define BITSOLVE_CORE_SUDOKU_CUTTER_H_

#include <cstddef>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "bitsolve/core/stop.h"
#include "bitsolve/core/sudoku/notation.h"
#include "bitsolve/core/sudoku/parser.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve::sudoku {

// A Parser with this notation finds the text's records, given that nothing
// follows.
struct Chunk {
  std::string text;
  Notation notation;
  double share = 0;  // Of the whole input, if its size is known.
};

class Cutter {
 public:
  Cutter(Source source, NotationHints hints, bool answers = false);

  // Cuts about `bytes`, or what there is when the source pauses. Returns false
  // at the end of the input, or once `stop` is requested.
  absl::StatusOr<bool> Next(size_t bytes, const Stop& stop, Chunk& chunk);

  // Whether anything but titles and empty lines is waiting after the last
  // chunk.
  bool HasMoreRecords();

  // Whether a sound puzzle has fixed the notation.
  bool settled() const { return settled_; }

 private:
  absl::Status SettleNotation();

  // The length of the whole records in about `bytes` of the buffer.
  size_t FindCut(size_t bytes);

  LineBuffer buffer_;
  NotationHints hints_;
  bool answers_;
  bool settled_ = false;
  Notation notation_;
  Parser parser_;
};

}  // namespace bitsolve::sudoku

#endif  // BITSOLVE_CORE_SUDOKU_CUTTER_H_

// Reads boards from text of any length.
#ifndef BITSOLVE_CORE_WORDS_BOARD_READER_H_
#define BITSOLVE_CORE_WORDS_BOARD_READER_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/core/fields.h"
#include "bitsolve/core/stop.h"
#include "bitsolve/core/text_input.h"
#include "bitsolve/core/words/board.h"
#include "bitsolve/core/words/board_text.h"

namespace bitsolve::words {

struct BoardRecord {
  Board board;
  absl::Status status;  // If not OK, its message starts with the place.
};

class BoardReader {
 public:
  // In a `batch`, a packed line is a board even if lines like it follow.
  BoardReader(Source source, const BoardRules& rules, bool batch);

  // Reads boards of about `cells` in all, or what there is when the source
  // pauses. Returns how many of `records` it filled: 0 at the end of the input,
  // or once `stop` is requested.
  absl::StatusOr<size_t> Read(size_t cells, const Stop& stop,
                              std::vector<BoardRecord>& records);

  // The part of the source that has been read since the last call to this.
  double TakeShare();

 private:
  bool ReadPackedLine(absl::string_view line);
  void ReadLine(absl::string_view raw);
  bool ReadHeading(absl::string_view line);
  void ReadRow(absl::string_view text);
  void DropTitle();
  void EndBoard();
  BoardRecord& Emit();

  LineBuffer buffer_;
  BoardRules rules_;
  bool batch_;
  Fields fields_;
  uint64_t line_ = 0;
  size_t bytes_read_ = 0;
  bool any_board_ = false;

  // The board that is being read.
  std::optional<Size> heading_;
  std::vector<RowText> rows_;
  size_t bytes_ = 0;
  absl::Status fault_;

  // The call that is under way.
  std::vector<BoardRecord>* records_ = nullptr;
  size_t filled_ = 0;
};

// The one board in the source.
absl::StatusOr<Board> ReadBoard(Source source, const BoardRules& rules,
                                const Stop& stop);

}  // namespace bitsolve::words

#endif  // BITSOLVE_CORE_WORDS_BOARD_READER_H_

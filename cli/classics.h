// What the commands of the seven small problems share.
#ifndef BITSOLVE_CLI_CLASSICS_H_
#define BITSOLVE_CLI_CLASSICS_H_

#include <functional>
#include <string>

#include "absl/functional/function_ref.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/cli/command.h"
#include "bitsolve/cli/input.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/core/grid/drawing.h"

namespace bitsolve::cli {

// Adds the options that all these commands take, after its own.
Command WithSearchFlags(Command command);

// Returns `read(input, stop)`, with the input's name in any error.
template <class Read>
auto Load(const absl::StatusOr<Input>& input, Monitor& monitor,
          const Read& read) -> decltype(read(*input, nullptr)) {
  if (!input.ok()) return input.status();
  auto puzzle = monitor.Watch("reading", [&](const Options& options) {
    return read(*input, options.stop);
  });
  if (!puzzle.ok()) return InputError(puzzle.status(), *input);
  return puzzle;
}

// The operand itself, or all of standard input if it is "-".
absl::StatusOr<std::string> TypedText(const std::string& operand);

// These call the library, and write its answer.
absl::StatusOr<Exit> AnswerCount(
    const Settings& settings, Monitor& monitor,
    absl::FunctionRef<absl::StatusOr<BigCountResult>(const Options&)> count);
absl::StatusOr<Exit> AnswerList(
    const Settings& settings, Monitor& monitor,
    absl::FunctionRef<absl::StatusOr<CountResult>(const Sink&, const Options&)>
        list);

// Writes the best answer that was found, and then says why the search `ended`
// if that was early.
absl::StatusOr<Exit> AnswerBest(absl::string_view text,
                                const absl::Status& ended, const Stats& stats,
                                const Settings& settings);

// --format, or `board` on a terminal that the grid fits.
absl::StatusOr<Format> FormatForGrid(const Settings& settings, size_t rows,
                                     size_t columns);

// In kBoard, with the caption below it, or in kSvg.
std::string Drawn(const PathPicture& picture, Format format,
                  absl::string_view caption);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_CLASSICS_H_

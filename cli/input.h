// Opens a command's input: a file, standard input, or a grid typed in its
// place.
#ifndef BITSOLVE_CLI_INPUT_H_
#define BITSOLVE_CLI_INPUT_H_

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "bitsolve/core/text_input.h"

namespace bitsolve::cli {

struct Input {
  Source source;
  std::string name;                       // For messages.
  std::optional<std::string> typed = {};  // The text, if it is not a file's.
};

// Whether it ends like a file's name, or starts with a folder's.
bool LooksLikeAFile(const std::string& operand);

// "-" is standard input. An existing file wins over a typed grid, and a name
// that looks like a file's is never read as one. `operand` must outlive the
// result.
absl::StatusOr<Input> OpenInput(const std::string& operand);

// `text` itself, whatever files there are. It must outlive the result.
Input TypedInput(const std::string& text);

// All of a file or, for "-", of standard input, which may have `max_bytes`.
absl::StatusOr<std::string> ReadWholeFile(const std::string& path,
                                          size_t max_bytes);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_INPUT_H_

#include "bitsolve/cli/output.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::cli {

absl::Status WriteAnswer(absl::string_view text) {
  ssize_t written = 0;
  while (!text.empty() &&
         (written = write(STDOUT_FILENO, text.data(), text.size())) >= 0) {
    text.remove_prefix(static_cast<size_t>(written));
  }
  if (text.empty()) return absl::OkStatus();
  if (errno == EPIPE) return absl::AbortedError("standard output is closed");
  return absl::DataLossError("cannot write to standard output: " +
                             std::generic_category().message(errno));
}

void WriteAside(absl::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

void WriteMessage(absl::string_view message) {
  WriteAside(absl::StrCat("bitsolve: ", Printable(message), "\n"));
}

}  // namespace bitsolve::cli

#include "bitsolve/cli/output.h"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace bitsolve::cli {

absl::Status WriteAnswer(absl::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() &&
      std::fflush(stdout) == 0) {
    return absl::OkStatus();
  }
  if (errno == EPIPE) return absl::AbortedError("standard output is closed");
  return absl::DataLossError("cannot write to standard output: " +
                             std::generic_category().message(errno));
}

void WriteAside(absl::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

void WriteMessage(absl::string_view message) {
  const std::string harmless = absl::StrReplaceAll(
      absl::CHexEscape(message), {{"\\'", "'"}, {"\\\"", "\""}});
  WriteAside(absl::StrCat("bitsolve: ", harmless, "\n"));
}

}  // namespace bitsolve::cli

// Whole files, and a folder for those that a run needs. Failures are thrown.
#ifndef BITSOLVE_BENCH_FILES_H_
#define BITSOLVE_BENCH_FILES_H_

#include <filesystem>
#include <string>

#include "absl/strings/string_view.h"

namespace bitsolve::bench {

std::string ReadFile(const std::filesystem::path& path);
void WriteFile(const std::filesystem::path& path, absl::string_view text);

// It is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_FILES_H_

// A ledger's file: locked while it is written, and only ever added to.
#ifndef BITSOLVE_PARALLEL_LEDGER_FILE_H_
#define BITSOLVE_PARALLEL_LEDGER_FILE_H_

#include <atomic>
#include <memory>
#include <string>
#include <thread>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace bitsolve::ledger {

// All of a file that may be a ledger.
absl::StatusOr<std::string> ReadFile(const std::string& path);

class File {
 public:
  // Creates the file if there is none. Fails if another process has it.
  static absl::StatusOr<std::unique_ptr<File>> Open(const std::string& path);

  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  // What it held when it was opened.
  const std::string& text() const { return text_; }

  // Drops a last line that was cut short, and makes sure that the rest ends a
  // line.
  absl::Status KeepFirst(size_t bytes);

  // The lines survive the process at once, and the machine within two seconds.
  absl::Status Append(absl::string_view lines);

  absl::Status Sync();

  // Gives the file a name that no later run will open, and returns that.
  absl::StatusOr<std::string> Retire();

 private:
  File(int descriptor, std::string path);

  absl::Status Failure(int error) const;

  int descriptor_;
  std::string path_;
  std::string text_;
  std::atomic<bool> unsynced_ = false;
  std::atomic<int> sync_error_ = 0;
  std::jthread syncer_;
};

}  // namespace bitsolve::ledger

#endif  // BITSOLVE_PARALLEL_LEDGER_FILE_H_

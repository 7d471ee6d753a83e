#include "bitsolve/parallel/ledger/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <system_error>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"

namespace bitsolve::ledger {
namespace {

// Twice a finished ledger of the largest board.
constexpr off_t kMaxBytes = off_t{4} << 30;

absl::Status CannotUse(const std::string& path, absl::string_view why) {
  return absl::DataLossError(
      absl::StrCat("cannot use the ledger ", path, ": ", why));
}

absl::Status CannotUse(const std::string& path, int error) {
  return CannotUse(path, std::generic_category().message(error));
}

absl::StatusOr<std::string> ReadAll(int descriptor, const std::string& path) {
  struct stat status = {};
  if (fstat(descriptor, &status) != 0) return CannotUse(path, errno);
  if (!S_ISREG(status.st_mode))
    return CannotUse(path, "it is not a plain file");
  if (status.st_size > kMaxBytes)
    return CannotUse(path, "it is past the limit of 4 GiB");
  std::string text(static_cast<size_t>(status.st_size), '\0');
  for (size_t done = 0; done < text.size();) {
    const ssize_t bytes = pread(descriptor, &text[done], text.size() - done,
                                static_cast<off_t>(done));
    if (bytes < 0) return CannotUse(path, errno);
    done += static_cast<size_t>(bytes);
    if (bytes == 0) text.resize(done);
  }
  return text;
}

// A new name only survives the machine once its folder is synced.
void SyncFolderOf(const std::string& path) {
  const int folder =
      open((std::filesystem::path(path).parent_path() / ".").c_str(),
           O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

absl::StatusOr<std::string> ReadFile(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return CannotUse(path, errno);
  const absl::Cleanup closer = [&] { close(descriptor); };
  return ReadAll(descriptor, path);
}

absl::StatusOr<std::unique_ptr<File>> File::Open(const std::string& path) {
  const int descriptor =
      open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (descriptor < 0) return CannotUse(path, errno);
  std::unique_ptr<File> file(new File(descriptor, path));
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
    return errno == EWOULDBLOCK
               ? CannotUse(path, "another process is writing it")
               : CannotUse(path, errno);
  }
  // Its last holder may have retired it between the opening and the locking.
  struct stat held = {};
  struct stat named = {};
  if (fstat(descriptor, &held) != 0 || stat(path.c_str(), &named) != 0 ||
      held.st_ino != named.st_ino) {
    return CannotUse(path, "another process has just moved it");
  }
  absl::StatusOr<std::string> text = ReadAll(descriptor, path);
  if (!text.ok()) return text.status();
  file->text_ = *std::move(text);
  return file;
}

File::File(int descriptor, std::string path)
    : descriptor_(descriptor),
      path_(std::move(path)),
      syncer_([this](const std::stop_token& token) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!never.wait_for(lock, token, std::chrono::seconds(2),
                               [&] { return token.stop_requested(); })) {
          Sync().IgnoreError();  // The next Append reports it.
        }
      }) {}

File::~File() {
  syncer_ = {};
  close(descriptor_);
}

absl::Status File::KeepFirst(size_t bytes) {
  if (bytes < text_.size() &&
      ftruncate(descriptor_, static_cast<off_t>(bytes)) != 0)
    return Failure(errno);
  if (bytes == 0) SyncFolderOf(path_);
  return bytes == 0 || text_[bytes - 1] == '\n' ? absl::OkStatus()
                                                : Append("\n");
}

absl::Status File::Append(absl::string_view lines) {
  while (!lines.empty()) {
    const ssize_t written = write(descriptor_, lines.data(), lines.size());
    if (written < 0) return Failure(errno);
    lines.remove_prefix(static_cast<size_t>(written));
    unsynced_ = true;
  }
  return Failure(sync_error_);
}

absl::Status File::Sync() {
  if (unsynced_.exchange(false) && fdatasync(descriptor_) != 0)
    sync_error_ = errno;
  return Failure(sync_error_);
}

absl::StatusOr<std::string> File::Retire() {
  std::filesystem::path name = path_;
  name.replace_extension(
      absl::StrCat(absl::FormatTime(".finished-%Y%m%dT%H%M%E6SZ", absl::Now(),
                                    absl::UTCTimeZone()),
                   name.extension().string()));
  if (rename(path_.c_str(), name.c_str()) != 0) return Failure(errno);
  return path_ = name.string();
}

absl::Status File::Failure(int error) const {
  return error == 0 ? absl::OkStatus() : CannotUse(path_, error);
}

}  // namespace bitsolve::ledger

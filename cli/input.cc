#include "bitsolve/cli/input.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace bitsolve::cli {
namespace {

absl::Status CannotRead(const std::string& name, int error) {
  return absl::DataLossError(absl::StrCat(
      "cannot read ", name, ": ", std::generic_category().message(error)));
}

class File {
 public:
  File(int descriptor, std::string name)
      : descriptor_(descriptor), name_(std::move(name)) {
    struct stat status = {};
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size > 0) {
      size_ = static_cast<uint64_t>(status.st_size);
    }
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (descriptor_ != STDIN_FILENO) close(descriptor_);
  }

  std::optional<uint64_t> size() const { return size_; }

  absl::StatusOr<Source::Piece> Read(std::span<char> buffer) {
    constexpr int kLongestWaitMilliseconds = 50;
    if (!Ready(kLongestWaitMilliseconds))
      return Source::Piece{0, Follows::kPause};
    const ssize_t bytes = read(descriptor_, buffer.data(), buffer.size());
    if (bytes < 0) return CannotRead(name_, errno);
    read_ += static_cast<uint64_t>(bytes);
    if (bytes == 0 || read_ == size_)
      return Source::Piece{static_cast<size_t>(bytes), Follows::kNothing};
    return Source::Piece{static_cast<size_t>(bytes),
                         Ready(0) ? Follows::kMore : Follows::kPause};
  }

 private:
  bool Ready(int milliseconds) const {
    pollfd event = {descriptor_, POLLIN, 0};
    return size_.has_value() || poll(&event, 1, milliseconds) > 0;
  }

  int descriptor_;
  std::string name_;
  std::optional<uint64_t> size_;
  uint64_t read_ = 0;
};

Input InputOf(int descriptor, const std::string& name) {
  const auto file = std::make_shared<File>(descriptor, name);
  return {{[file](std::span<char> buffer) { return file->Read(buffer); },
           file->size()},
          name};
}

}  // namespace

bool LooksLikeAFile(const std::string& operand) {
  constexpr std::array kEndings = {".txt",   ".csv", ".tsv", ".json",
                                   ".jsonl", ".sdk", ".sdm", ".dat",
                                   ".col",   ".gz",  ".zip"};
  const size_t slash = operand.find('/');
  std::error_code ignored;
  return std::ranges::any_of(kEndings,
                             [&](const char* ending) {
                               return absl::EndsWithIgnoreCase(operand, ending);
                             }) ||
         (slash != std::string::npos &&
          std::filesystem::is_directory(operand.substr(0, slash + 1), ignored));
}

absl::StatusOr<Input> OpenInput(const std::string& operand) {
  if (operand == "-") return InputOf(STDIN_FILENO, "standard input");
  const int descriptor = open(operand.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor >= 0) return InputOf(descriptor, operand);
  const int error = errno;
  if ((error != ENOENT && error != ENAMETOOLONG) || LooksLikeAFile(operand))
    return CannotRead(operand, error);
  return TypedInput(operand);
}

Input TypedInput(const std::string& text) {
  return {SourceOf(text), "the argument", text};
}

absl::StatusOr<std::string> ReadWholeFile(const std::string& path,
                                          size_t max_bytes) {
  const int descriptor =
      path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return CannotRead(path, errno);
  File file(descriptor, path);
  std::string text;
  for (size_t size = 0; std::max(size, file.size().value_or(0)) <= max_bytes;) {
    if (size == text.size())
      text.resize(std::max(2 * size, file.size().value_or(1 << 16)));
    const auto piece = file.Read(std::span(text).subspan(size));
    if (!piece.ok()) return piece.status();
    size += piece->bytes;
    if (piece->follows != Follows::kNothing) continue;
    text.resize(size);
    return text;
  }
  return absl::InvalidArgumentError(
      absl::StrCat(path, " is past the limit of ", max_bytes >> 20, " MiB"));
}

}  // namespace bitsolve::cli

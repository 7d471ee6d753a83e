#include "bitsolve/bench/files.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

namespace bitsolve::bench {
namespace {

[[noreturn]] void Fail(const std::string& action) {
  throw std::system_error(errno, std::generic_category(), "cannot " + action);
}

}  // namespace

std::string ReadFile(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) Fail("read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

void WriteFile(const std::filesystem::path& path, absl::string_view text) {
  // A failed write leaves an earlier file whole.
  const std::string fresh = path.string() + ".part";
  std::ofstream file(fresh, std::ios::binary);
  file << text;
  file.close();
  if (!file) Fail("write " + path.string());
  std::filesystem::rename(fresh, path);
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "bitsolve-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) Fail("make " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace bitsolve::bench

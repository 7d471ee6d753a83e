#include "bitsolve/parallel/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>

namespace bitsolve {

uint64_t DefaultMemoryBytes() {
  uint64_t bytes = static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                   static_cast<uint64_t>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit = {}; getrlimit(resource, &limit) == 0)
      bytes = std::min<uint64_t>(bytes, limit.rlim_cur);
  }
  // Lines read "0::/path" in version 2, and "4:memory:/path" in version 1. The
  // limits of a group's ancestors bind it too, and "max" is no limit.
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    std::filesystem::path folder = unified ? "/sys/fs" : "/sys/fs/cgroup";
    const std::filesystem::path group =
        (unified ? "cgroup" : "memory") + line.substr(line.find(":/") + 1);
    for (const std::filesystem::path& name : group) {
      folder /= name;
      std::ifstream file(folder /
                         (unified ? "memory.max" : "memory.limit_in_bytes"));
      if (uint64_t limit = 0; file >> limit) bytes = std::min(bytes, limit);
    }
  }
  return bytes / 2;
}

}  // namespace bitsolve

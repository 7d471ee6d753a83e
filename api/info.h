// This build of the library, and the machine that it runs on.
#ifndef BITSOLVE_API_INFO_H_
#define BITSOLVE_API_INFO_H_

#include <vector>

#include "absl/strings/string_view.h"
#include "bitsolve/core/isa.h"

namespace bitsolve {

struct Info {
  absl::string_view version;
  absl::string_view commit;
  absl::string_view compiler;
  absl::string_view build;  // The three above.
  std::vector<Isa> isas;    // Those that this CPU has, the default first.
  int threads = 1;          // The default.
};

Info GetInfo();

}  // namespace bitsolve

#endif  // BITSOLVE_API_INFO_H_

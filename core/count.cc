#include "bitsolve/core/count.h"

#include "absl/strings/str_format.h"

namespace bitsolve {

std::string ToString(Count count) { return absl::StrFormat("%d", count); }

}  // namespace bitsolve

// A checksum that tells any two texts apart.
#ifndef BITSOLVE_CORE_DIGEST_H_
#define BITSOLVE_CORE_DIGEST_H_

#include <string>

#include "absl/strings/string_view.h"

namespace bitsolve {

// In hexadecimal.
std::string Sha256(absl::string_view text);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_DIGEST_H_

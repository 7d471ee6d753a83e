#include "bitsolve/core/digest.h"

#include <nettle/sha2.h>

#include <array>
#include <cstdint>

#include "absl/strings/escaping.h"

namespace bitsolve {

std::string Sha256(absl::string_view text) {
  sha256_ctx state;
  sha256_init(&state);
  sha256_update(&state, text.size(),
                reinterpret_cast<const uint8_t*>(text.data()));
  std::array<char, SHA256_DIGEST_SIZE> digest{};
  sha256_digest(&state, digest.size(),
                reinterpret_cast<uint8_t*>(digest.data()));
  return absl::BytesToHexString({digest.data(), digest.size()});
}

}  // namespace bitsolve

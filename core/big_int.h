// Integers of any size. GMP ends the process when it runs out of memory, so
// callers bound their numbers' sizes first.
#ifndef BITSOLVE_CORE_BIG_INT_H_
#define BITSOLVE_CORE_BIG_INT_H_

#include <gmpxx.h>

#include "bitsolve/core/count.h"

namespace bitsolve {

using BigInt = mpz_class;

inline BigInt ToBigInt(Count count) {
  return (BigInt(absl::Uint128High64(count)) << 64) + absl::Uint128Low64(count);
}

// From limbs, the least significant first.
inline BigInt ToBigInt(const mp_limb_t* limbs, size_t size) {
  BigInt number;
  mpz_import(number.get_mpz_t(), size, -1, sizeof *limbs, 0, 0, limbs);
  return number;
}

inline BigInt Binomial(uint64_t n, uint64_t k) {
  BigInt ways;
  mpz_bin_uiui(ways.get_mpz_t(), n, k);
  return ways;
}

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_BIG_INT_H_

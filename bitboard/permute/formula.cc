#include "bitsolve/bitboard/permute/formula.h"

#include <algorithm>
#include <deque>
#include <vector>

namespace bitsolve::permute {
namespace {

// Its coefficients lie side by side in one number, so that GMP's fast
// multiplication of numbers multiplies polynomials.
struct Polynomial {
  size_t degree;
  BigInt sum;  // Of the coefficients, and so a bound on each.
  std::vector<BigInt> coefficients;
};

// The sum of x^j / j! up to j = copies, times copies! to make it whole.
Polynomial OfOneKind(size_t copies) {
  Polynomial polynomial = {copies, 1, std::vector<BigInt>(copies + 1, 1)};
  for (size_t j = copies; j-- > 0;) {
    polynomial.coefficients[j] = polynomial.coefficients[j + 1] * (j + 1);
    polynomial.sum += polynomial.coefficients[j];
  }
  return polynomial;
}

std::vector<mp_limb_t> Pack(const Polynomial& polynomial, size_t limbs) {
  std::vector<mp_limb_t> packed((polynomial.degree + 1) * limbs);
  for (size_t j = 0; j <= polynomial.degree; ++j) {
    const mpz_srcptr coefficient = polynomial.coefficients[j].get_mpz_t();
    std::copy_n(mpz_limbs_read(coefficient), mpz_size(coefficient),
                &packed[j * limbs]);
  }
  return packed;
}

Polynomial Multiply(const Polynomial& a, const Polynomial& b) {
  if (a.degree < b.degree) return Multiply(b, a);
  Polynomial product = {a.degree + b.degree, a.sum * b.sum, {}};
  const size_t limbs = mpz_size(product.sum.get_mpz_t());
  const std::vector<mp_limb_t> left = Pack(a, limbs);
  const std::vector<mp_limb_t> right = Pack(b, limbs);
  std::vector<mp_limb_t> packed(left.size() + right.size());
  mpn_mul(packed.data(), left.data(), std::ssize(left), right.data(),
          std::ssize(right));
  for (size_t j = 0; j <= product.degree; ++j)
    product.coefficients.push_back(ToBigInt(&packed[j * limbs], limbs));
  return product;
}

}  // namespace

BigInt CountOrders(const Tiles& tiles) {
  BigInt orders = 1;
  size_t placed = 0;
  for (const Tiles::Kind& kind : tiles.kinds) {
    placed += kind.copies;
    orders *= Binomial(placed, kind.copies);
  }
  return orders;
}

// The sequences of length k are k! times the coefficient of x^k in the product
// of the kinds' exponential generating functions.
std::optional<BigInt> CountSequences(const Tiles& tiles,
                                     const MemoryLimit& memory, Meter& meter) {
  if (tiles.kinds.empty()) return 0;
  BigInt scale = 1;
  for (const Tiles::Kind& kind : tiles.kinds)
    scale *= BigInt::factorial(kind.copies);
  // A kind's sum is under e times its scale. GMP's workspace is the most of it.
  const size_t bits =
      mpz_sizeinbase(scale.get_mpz_t(), 2) + 2 * tiles.kinds.size();
  if (!memory.Allows(2 * bits * tiles.total)) return std::nullopt;

  std::deque<Polynomial> factors;
  for (const Tiles::Kind& kind : tiles.kinds)
    factors.push_back(OfOneKind(kind.copies));
  for (; factors.size() > 1;
       factors.erase(factors.begin(), factors.begin() + 2)) {
    if (!meter.Check()) return std::nullopt;
    factors.push_back(Multiply(factors[0], factors[1]));
  }
  BigInt sum = 0;
  for (size_t k = tiles.total; k > 0; --k)
    sum = (sum + factors[0].coefficients[k]) * k;
  return sum / scale;
}

}  // namespace bitsolve::permute

// Runs a suite of tests once for each instruction set.
#ifndef BITSOLVE_TESTS_SUPPORT_ISAS_H_
#define BITSOLVE_TESTS_SUPPORT_ISAS_H_

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "bitsolve/bitboard/simd/cpu.h"

namespace bitsolve {

class EachIsa : public testing::TestWithParam<Isa> {
 protected:
  void SetUp() override {
    if (std::ranges::count(SupportedIsas(), GetParam()) == 0) {
      GTEST_SKIP() << "this CPU lacks " << Name(GetParam());
    }
  }
};

}  // namespace bitsolve

#define BITSOLVE_TEST_EACH_ISA(Suite)                       \
  INSTANTIATE_TEST_SUITE_P(                                 \
      Isas, Suite, testing::ValuesIn(::bitsolve::kAllIsas), \
      [](const auto& test) { return std::string(Name(test.param)); })

#endif  // BITSOLVE_TESTS_SUPPORT_ISAS_H_

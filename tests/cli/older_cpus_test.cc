// One binary must run on every x86-64-v2 CPU.
#include <gmock/gmock.h>

#include <string>

#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

using testing::HasSubstr;

class OlderCpus : public testing::Test {
 protected:
  void SetUp() override {
#if !defined(__x86_64__) || defined(BITSOLVE_SANITIZE)
    GTEST_SKIP() << "needs an x86-64 build without sanitizers";
#endif
  }

  static Outcome Emulate(const std::string& cpu, const std::string& arguments) {
    return Shell("qemu-x86_64 -cpu " + cpu + " \"$BITSOLVE\" " + arguments);
  }

  static void ExpectBestIsa(const std::string& cpu, const std::string& best,
                            const std::string& lacking) {
    const Outcome count = Emulate(cpu, "queens count 12..15 --stats");
    EXPECT_EQ(count.out, "12 14200\n13 73712\n14 365596\n15 2279184\n")
        << count.err;
    EXPECT_THAT(count.err, HasSubstr("isa " + best));
    EXPECT_EQ(Emulate(cpu, "queens count 9 --engine bitmask").out, "352\n");
    EXPECT_EQ(Emulate(cpu, "queens estimate 26 --seconds 0.01").exit_code, 0);
    const Outcome refusal = Emulate(cpu, "queens count 8 --isa " + lacking);
    EXPECT_EQ(refusal.exit_code, 2);
    EXPECT_THAT(refusal.err, HasSubstr("this CPU cannot run " + lacking));
  }
};

TEST_F(OlderCpus, Nehalem) { ExpectBestIsa("Nehalem", "portable", "avx2"); }
TEST_F(OlderCpus, Haswell) { ExpectBestIsa("Haswell", "avx2", "avx512"); }

// Ice Lake and Zen 4 get the AVX-512 kernels, and lack these.
TEST_F(OlderCpus, NoAvxVnniInstruction) {
  const Outcome code =
      Shell("objdump -d \"$BITSOLVE\" | grep -E 'vpdp|vpopcntw'");
  EXPECT_THAT(code.out, HasSubstr("vpopcntw"));
  EXPECT_THAT(code.out, testing::Not(HasSubstr("{vex} vpdp")));
}

}  // namespace
}  // namespace bitsolve

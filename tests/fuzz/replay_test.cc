// Replays the fuzzers' seeds, and every input that once showed a fault.
#include <gtest/gtest.h>

#include <filesystem>

#include "bitsolve/bench/files.h"
#include "bitsolve/tests/fuzz/targets.h"

namespace bitsolve {
namespace {

TEST(Fuzz, KeptInputsPass) {
  for (const auto& [name, target] : FuzzTargets()) {
    int inputs = 0;
    for (const auto& file : std::filesystem::directory_iterator(
             BITSOLVE_SOURCE "/tests/fuzz/inputs/" + name)) {
      EXPECT_NO_THROW(target(bench::ReadFile(file.path()))) << file.path();
      ++inputs;
    }
    EXPECT_GT(inputs, 0) << name;
  }
}

}  // namespace
}  // namespace bitsolve

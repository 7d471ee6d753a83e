// The public data sets, which are not part of the repository.
#ifndef BITSOLVE_TESTS_SUPPORT_DATA_H_
#define BITSOLVE_TESTS_SUPPORT_DATA_H_

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace bitsolve {

// Its tests are skipped unless $BITSOLVE_DATA names the data's folder.
class WithData : public testing::Test {
 protected:
  void SetUp() override {
    const char* const folder = std::getenv("BITSOLVE_DATA");
    if (folder == nullptr || !std::filesystem::is_directory(folder)) {
      GTEST_SKIP() << "BITSOLVE_DATA does not name the folder of public data";
    }
    folder_ = folder;
  }

  std::string Contents(const std::string& name) const {
    std::ifstream file(folder_ / name, std::ios::binary);
    EXPECT_TRUE(file.is_open()) << name;
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace bitsolve

#endif  // BITSOLVE_TESTS_SUPPORT_DATA_H_

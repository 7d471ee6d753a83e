#include "bitsolve/core/text_input.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <span>
#include <string>

namespace bitsolve {
namespace {

// A line past the limit on idle bytes, and then one that takes several reads.
absl::Status ReadLongLines(bool are_content) {
  constexpr size_t kPiece = 1 << 20;
  std::string text(133 * kPiece, 'x');
  text[129 * kPiece] = '\n';
  absl::string_view rest = text;
  const Source source = {[&](std::span<char> buffer) {
    const size_t bytes =
        rest.copy(buffer.data(), std::min(buffer.size(), size_t{kPiece}));
    rest.remove_prefix(bytes);
    return Source::Piece{bytes,
                         rest.empty() ? Follows::kNothing : Follows::kMore};
  }};
  size_t content = 0;
  return ForEachLine(
      source, 256 * kPiece, nullptr,
      [&](absl::string_view, uint64_t) {
        content += are_content ? 1 : 0;
        return absl::OkStatus();
      },
      [&] { return content; });
}

TEST(TextInput, OnlyLinesWithNoContentCountAsIdle) {
  EXPECT_TRUE(ReadLongLines(true).ok());
  EXPECT_THAT(std::string(ReadLongLines(false).message()),
              testing::HasSubstr("with no puzzle in them"));
}

}  // namespace
}  // namespace bitsolve

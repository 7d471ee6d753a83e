#include "bitsolve/bitboard/parens/next_word.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>

#include "bitsolve/core/bits.h"

namespace bitsolve::parens {
namespace {

// A word's first character is its highest bit, and a set bit is ")". So the
// lexicographic order is that of the numbers.
//
//   ( ( ( ) ) ) ( )      The last "(" that is inside a pair becomes ")". The
//   0 0 0 1 1 1 0 1      rest is then the least that it can be: all the "("
//       ^       ~~~      that are left, and then all ")".
//   ( ( ) ( ( ) ) )
// Requires a word other than the last, which is "()()...()".
constexpr uint64_t NextWord(uint64_t word) {
  const int tail = std::countr_zero(word ^ 0x5555555555555555) & ~1;
  const int turned = tail + std::countr_one(word >> tail);
  const int closing = turned - 1 - tail / 2;
  return (word >> turned | 1) << turned | ((uint64_t{1} << closing) - 1);
}

constexpr auto kTextOfByte = [] {
  std::array<std::array<char, 8>, 256> texts{};
  for (size_t byte = 0; byte < texts.size(); ++byte) {
    for (size_t i = 0; i < 8; ++i)
      texts[byte][i] = (byte >> (7 - i) & 1) != 0 ? ')' : '(';
  }
  return texts;
}();

// Writes the lines in whole groups of eight characters, so past their ends.
template <size_t kGroups>
void List(size_t pairs, Meter& meter, LineOutput& out) {
  const size_t length = 2 * pairs;
  const uint64_t last = 0x5555555555555555 >> (64 - length);
  std::string block(LineOutput::kBlockBytes + 8 * kGroups + 1, '\0');
  const size_t room = LineOutput::kBlockBytes / (length + 1);
  uint64_t word = (uint64_t{1} << pairs) - 1;
  for (bool more = true; more;) {
    char* line = block.data();
    size_t lines = 0;
    for (; more && lines < room; ++lines, line += length + 1) {
      const uint64_t bits = word << (8 * kGroups - length);
      for (size_t i = 0; i < kGroups; ++i) {
        std::memcpy(line + 8 * i,
                    &kTextOfByte[bits >> 8 * (kGroups - 1 - i) & 0xff], 8);
      }
      line[length] = '\n';
      more = word != last;
      if (more) word = NextWord(word);
    }
    meter.AddNodes(lines);
    more = out.AddBlock({block.data(), lines * (length + 1)}, lines) && more;
  }
}

}  // namespace

void ListByBits(size_t pairs, Meter& meter, LineOutput& out) {
  constexpr std::array kByGroups = {List<1>, List<2>, List<3>, List<4>,
                                    List<5>, List<6>, List<7>, List<8>};
  if (pairs == 0) {
    out.Add("");
  } else {
    kByGroups[(pairs - 1) / 4](pairs, meter, out);
  }
}

}  // namespace bitsolve::parens

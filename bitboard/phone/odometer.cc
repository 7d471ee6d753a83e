#include "bitsolve/bitboard/phone/odometer.h"

#include <string>
#include <vector>

namespace bitsolve::phone {

// The block has a line for every setting of the last keys. The other keys are
// wheels, and turning one rewrites just its column.
void ListByOdometer(const Keys& keys, Meter& meter, LineOutput& out) {
  const size_t width = keys.size() + 1;
  std::string block;
  for (const absl::string_view letters : keys) block += letters[0];
  block += '\n';
  const auto set_column = [&](size_t key, char letter, size_t from) {
    char* const text = block.data();
    for (size_t at = from + key, end = block.size(); at < end; at += width)
      text[at] = letter;
  };
  size_t wheels = keys.size();
  for (; wheels > 0 && 2 * block.size() <= LineOutput::kBlockBytes; --wheels) {
    const size_t bytes = block.size();
    for (const char letter : keys[wheels - 1].substr(1)) {
      block.append(block, 0, bytes);
      set_column(wheels - 1, letter, block.size() - bytes);
    }
  }
  const size_t lines = block.size() / width;
  std::vector<size_t> settings(wheels);
  for (bool more = true; more;) {
    meter.AddNodes(lines);
    if (!out.AddBlock(block, lines)) return;
    more = false;
    for (size_t wheel = wheels; !more && wheel-- > 0;) {
      settings[wheel] = (settings[wheel] + 1) % keys[wheel].size();
      set_column(wheel, keys[wheel][settings[wheel]], 0);
      more = settings[wheel] != 0;
    }
  }
}

}  // namespace bitsolve::phone

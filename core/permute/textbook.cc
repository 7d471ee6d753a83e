#include "bitsolve/core/permute/textbook.h"

namespace bitsolve::permute {
namespace {

struct NaiveSearch {
  bool Extend(size_t placed) {
    const bool wanted = any_length ? placed > 0 : placed == tiles.size();
    if (wanted && !out.Add(line)) return false;
    const size_t length = line.size();
    for (size_t i = 0; i < tiles.size(); ++i) {
      // Equal tiles are used from the left.
      if (used[i] || (i > 0 && tiles[i] == tiles[i - 1] && !used[i - 1]))
        continue;
      used[i] = true;
      if (spaced && placed > 0) line += ' ';
      line += *tiles[i];
      if (!meter.Visit() || !Extend(placed + 1)) return false;
      line.resize(length);
      used[i] = false;
    }
    return true;
  }

  bool any_length;
  bool spaced;
  Meter& meter;
  LineOutput& out;
  std::vector<const std::string*> tiles = {};
  std::vector<bool> used = {};
  std::string line = {};
};

}  // namespace

void ListNaive(const Tiles& tiles, bool any_length, Meter& meter,
               LineOutput& out) {
  NaiveSearch search = {any_length, tiles.spaced, meter, out};
  for (const Tiles::Kind& kind : tiles.kinds)
    search.tiles.insert(search.tiles.end(), kind.copies, &kind.text);
  search.used.resize(tiles.total);
  search.Extend(0);
}

Sequence::Sequence(const Tiles& tiles, bool any_length)
    : tiles_(&tiles), any_length_(any_length), left_(tiles.total) {
  for (const Tiles::Kind& kind : tiles.kinds) {
    copies_.push_back(kind.copies);
    text_.append(kind.copies * (kind.text.size() + 1), ' ');
  }
}

}  // namespace bitsolve::permute

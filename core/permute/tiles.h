// A bag of tiles, and how it is typed.
#ifndef BITSOLVE_CORE_PERMUTE_TILES_H_
#define BITSOLVE_CORE_PERMUTE_TILES_H_

#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace bitsolve::permute {

struct Tiles {
  struct Kind {
    std::string text;
    size_t copies;
  };

  std::vector<Kind> kinds;  // Distinct, and in the order of their bytes.
  size_t total = 0;
  bool spaced = false;  // Whether an answer has a space between its tiles.
};

// Each letter is a tile, or each field if there are spaces, commas or
// semicolons. Tiles that differ only in case are alike, and are written as the
// first of them is.
absl::StatusOr<Tiles> ParseTiles(absl::string_view text);

}  // namespace bitsolve::permute

#endif  // BITSOLVE_CORE_PERMUTE_TILES_H_

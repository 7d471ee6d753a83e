#include "bitsolve/core/permute/tiles.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::permute {

absl::StatusOr<Tiles> ParseTiles(absl::string_view text) {
  if (!IsUtf8(text))
    return absl::InvalidArgumentError("the tiles are not UTF-8 text");
  absl::ConsumePrefix(&text, "\ufeff");
  text = absl::StripAsciiWhitespace(text);
  const bool array = absl::StartsWith(text, "[") && absl::EndsWith(text, "]") &&
                     text.size() > 2;
  std::vector<absl::string_view> fields = absl::StrSplit(
      text, absl::ByAnyChar(array ? " \t\r\n,;[]\"'" : " \t\r\n,;"),
      absl::SkipEmpty());
  for (absl::string_view& field : fields) {
    // As in CSV.
    if (field.size() > 2 && field.front() == '"' && field.back() == '"')
      field = field.substr(1, field.size() - 2);
  }
  if (fields.size() == 1 && !array) fields = words::SplitLetters(fields[0]);

  Tiles tiles;
  tiles.total = fields.size();
  absl::flat_hash_map<std::string, size_t> kind_of;
  for (const absl::string_view field : fields) {
    if (Printable(field) != field) {
      return absl::InvalidArgumentError(
          absl::StrCat("'", field, "' cannot be shown, so it is not a tile"));
    }
    const auto [known, fresh] = kind_of.try_emplace(
        words::Normalize(field, false).value_or(""), tiles.kinds.size());
    if (fresh) tiles.kinds.push_back({std::string(field), 0});
    ++tiles.kinds[known->second].copies;
    tiles.spaced = tiles.spaced || words::SplitLetters(field).size() > 1;
  }
  std::ranges::sort(tiles.kinds, {}, &Tiles::Kind::text);
  return tiles;
}

}  // namespace bitsolve::permute

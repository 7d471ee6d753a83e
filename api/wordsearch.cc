#include "bitsolve/api/wordsearch.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/internal/words_call.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::wordsearch {
namespace {

using words::FoundWord;
using words::Method;

absl::Status FindOneByOne(const words::Board& grid, Moves moves,
                          bool fold_accents, words::Call& call,
                          std::vector<FoundWord>& wanted) {
  words::Alphabet alphabet(fold_accents);
  for (const FoundWord& entry : wanted) {
    const std::string normalized = *words::Normalize(entry.word, fold_accents);
    for (const absl::string_view letter : words::SplitLetters(normalized)) {
      if (!alphabet.Add(letter).has_value()) {
        return absl::InvalidArgumentError(absl::StrCat(
            "the words use more than ", alphabet.size(), " different letters"));
      }
    }
  }
  words::TileSpellings tiles(alphabet);
  tiles.Read(grid);
  words::OneByOne search(call.method(), grid, tiles, moves);
  for (FoundWord& entry : wanted) {
    Meter meter(call.run(), 1 / static_cast<double>(wanted.size()));
    entry.path =
        search.Find(alphabet.Spell(entry.word), meter).value_or(words::Path());
    meter.Finish();
    if (!meter.Check()) return call.Stopped();
  }
  return absl::OkStatus();
}

absl::Status FindByTrie(const words::Board& grid, Moves moves,
                        bool fold_accents, words::Call& call,
                        std::vector<FoundWord>& wanted) {
  std::string list;
  for (const FoundWord& entry : wanted)
    absl::StrAppend(&list, entry.word, "\n");
  const auto dictionary = words::Dictionary::Read(
      list, {.min_length = 1, .fold_accents = fold_accents});
  if (!dictionary.ok() || dictionary->counts().not_letters > 0) {
    return absl::InvalidArgumentError(
        "this engine takes only words of letters, with 64 different ones at "
        "most");
  }
  std::vector<FoundWord> found;
  absl::Status status = call.Used(call.NewFinder(*dictionary, moves)
                                      .Find(grid, true, call.threads(), found));
  std::ranges::sort(found, {}, &FoundWord::word);
  for (FoundWord& entry : wanted) {
    const std::string word =
        words::AsWritten(*words::Normalize(entry.word, fold_accents));
    const auto match =
        std::ranges::lower_bound(found, word, {}, &FoundWord::word);
    if (match != found.end() && match->word == word) entry.path = match->path;
  }
  return status;
}

}  // namespace

absl::StatusOr<words::Words> Solve(const words::Board& grid,
                                   std::span<const std::string> wanted,
                                   Moves moves, bool fold_accents,
                                   const Options& options) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<words::Words> {
    const Stopwatch search;
    words::Call call(options, words::Call::kNeither);
    absl::Status status = words::Validate(grid);
    // Only the trie's engines can honour these.
    const Method automatic = options.isa.has_value() ? Method::kFrontier
                             : options.threads > 1   ? Method::kTrie
                                                     : Method::kSingle;
    if (status.ok()) status = call.Choose(automatic);
    if (!status.ok()) return status;
    words::Words found;
    for (const std::string& word : wanted) {
      const std::optional<std::string> normalized =
          words::Normalize(word, fold_accents);
      if (normalized.value_or("").empty())
        return absl::InvalidArgumentError("a word is empty, or not UTF-8 text");
      found.words.push_back({word, words::SplitLetters(*normalized).size()});
    }
    const bool by_trie = (call.method() == Method::kTrie ||
                          call.method() == Method::kFrontier) &&
                         !wanted.empty();
    status = (by_trie ? FindByTrie : FindOneByOne)(grid, moves, fold_accents,
                                                   call, found.words);
    if (!status.ok()) return status;
    found.stats = call.stats(search);
    return found;
  });
}

}  // namespace bitsolve::wordsearch

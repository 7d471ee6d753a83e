#include "bitsolve/api/phone.h"

#include <algorithm>
#include <array>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/match.h"
#include "bitsolve/api/internal/line_calls.h"
#include "bitsolve/api/internal/tree_calls.h"
#include "bitsolve/bitboard/phone/odometer.h"
#include "bitsolve/bitboard/phone/trie_word.h"
#include "bitsolve/core/big_int.h"
#include "bitsolve/parallel/words/finder.h"

namespace bitsolve::phone {
namespace {

using internal::EngineCall;
using internal::kNaiveEngine;
using Text = absl::string_view;

constexpr auto kSearch = internal::OnTheTemplate(
    {"search", "the search template, along the trie of a word list"});
constexpr auto kOdometer =
    internal::Serial({"odometer", "with no word list, blocks of lines"});
constexpr auto kFormula =
    internal::Serial({"formula", "with no word list, a product"});
constexpr std::array kCountEngines = {kNaiveEngine, kSearch, kFormula};
constexpr std::array kListEngines = {kNaiveEngine, kSearch, kOdometer};

BigInt Product(const Keys& keys) {
  BigInt words = keys.empty() ? 0 : 1;
  for (const Text letters : keys) words *= letters.size();
  return words;
}

absl::StatusOr<Keys> Check(const Puzzle& puzzle, const EngineCall& call) {
  absl::StatusOr<Keys> keys = KeysOf(puzzle.digits);
  if (!keys.ok()) return keys;
  absl::Status status =
      internal::CheckLimit(keys->size(), kMaxDigits, "digits");
  status.Update(call.CheckDepth(keys->size(), "digits"));
  if (puzzle.dictionary != nullptr &&
      (call.Uses(kOdometer) || call.Uses(kFormula)))
    status.Update(absl::InvalidArgumentError("this engine takes no word list"));
  if (!status.ok()) return status;
  return keys;
}

// The trie leaves out words this long.
void ListLongWords(const Keys& keys, const words::Lexicon& lexicon,
                   LineOutput& out) {
  std::vector<std::string> found;
  for (const size_t number : lexicon.trie.long_words()) {
    std::string word = lexicon.list.alphabet().TextOf(lexicon.list[number]);
    if (std::ranges::equal(keys, word, [](Text letters, char letter) {
          return absl::StrContains(letters, letter);
        }))
      found.push_back(std::move(word));
  }
  std::ranges::sort(found);
  for (size_t i = 0; i < found.size() && out.Add(found[i]);) ++i;
}

absl::Status ListWords(const Keys& keys, const words::Lexicon& lexicon,
                       EngineCall& call, LineOutput& out) {
  const words::WordList& list = lexicon.list;
  if (call.Uses(kNaiveEngine)) {
    absl::flat_hash_set<std::string> words;
    for (size_t i = 0; i < list.size(); ++i)
      words.insert(list.alphabet().TextOf(list[i]));
    ListNaive(
        keys, [&](Text word) { return words.contains(word); }, call.meter(),
        out);
  } else if (keys.size() > words::Trie::kMaxLength) {
    ListLongWords(keys, lexicon, out);
  } else {
    return internal::ListLines(TrieWord(keys, lexicon.trie, list.alphabet()),
                               call, out);
  }
  return absl::OkStatus();
}

absl::Status Enumerate(const Puzzle& puzzle, EngineCall& call,
                       LineOutput& out) {
  const absl::StatusOr<Keys> keys = Check(puzzle, call);
  if (!keys.ok() || keys->empty()) return keys.status();
  if (puzzle.dictionary != nullptr)
    return ListWords(*keys, puzzle.dictionary->lexicon(), call, out);
  if (keys->size() < 64) out.Expect(Product(*keys).get_d());
  if (call.Uses(kSearch)) return internal::ListLines(Word(*keys), call, out);
  if (call.Uses(kOdometer)) {
    ListByOdometer(*keys, call.meter(), out);
  } else {
    ListNaive(
        *keys, [](Text) { return true; }, call.meter(), out);
  }
  return absl::OkStatus();
}

}  // namespace

std::vector<EngineInfo> CountEngines() {
  return internal::InfoOf(kCountEngines);
}

std::vector<EngineInfo> ListEngines() { return internal::InfoOf(kListEngines); }

absl::StatusOr<BigCountResult> CountSolutions(const Puzzle& puzzle,
                                              const Options& options) {
  return internal::CountWith(
      options, kCountEngines, puzzle.dictionary != nullptr ? kSearch : kFormula,
      [&](EngineCall& call) -> internal::Computed {
        if (!call.Uses(kFormula)) return std::nullopt;
        const absl::StatusOr<Keys> keys = Check(puzzle, call);
        if (!keys.ok()) return keys.status();
        return Product(*keys).get_str();
      },
      [&](EngineCall& call, LineOutput& out) {
        return Enumerate(puzzle, call, out);
      });
}

absl::StatusOr<CountResult> List(const Puzzle& puzzle, const EachLine& each,
                                 const Options& options) {
  return ListText(puzzle, internal::LineByLine(each), options);
}

absl::StatusOr<CountResult> ListText(const Puzzle& puzzle, const Sink& sink,
                                     const Options& options) {
  return internal::ListWith(options, kListEngines,
                            puzzle.dictionary != nullptr ? kSearch : kOdometer,
                            sink, internal::AsJsonString("word"),
                            [&](EngineCall& call, LineOutput& out) {
                              return Enumerate(puzzle, call, out);
                            });
}

}  // namespace bitsolve::phone

#include "bitsolve/api/words.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/internal/words_call.h"

namespace bitsolve::words {
namespace {

struct Entry {
  internal::EngineTraits traits;
  Method method;
};

constexpr Entry kNaive = {{{"naive", "a depth-first search for each word"}},
                          Method::kNaive};
constexpr Entry kSingle = {
    {{"single", "the same, pruned by letter counts, from the rarer end"}},
    Method::kSingle};
constexpr Entry kTrie = {
    {.info = {"trie", "all words at once, depth first"}, .threads = true},
    Method::kTrie};
constexpr Entry kFrontier = {
    {.info = {"frontier", "breadth first on vectors; trie above 32 letters"},
     .threads = true,
     .vectors = true},
    Method::kFrontier};
constexpr std::array kEngines = {&kNaive, &kSingle, &kTrie, &kFrontier};

}  // namespace

std::vector<EngineInfo> Engines() { return internal::InfoOf(kEngines); }

absl::Status Validate(const Board& board) {
  const size_t tiles = kFirstOtherTile + board.others.size();
  if (board.rows - 1 < kMaxSide && board.columns - 1 < kMaxSide &&
      board.tiles.size() == board.rows * board.columns &&
      *std::ranges::max_element(board.tiles) < tiles) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("a board needs 1 to ", kMaxSide,
                   " rows and columns, and a known tile in each cell"));
}

absl::Status Call::Choose(Method automatic) {
  const auto chosen = internal::ChooseEngine(
      kEngines, options(), *kEngines.at(static_cast<size_t>(automatic)));
  if (!chosen.ok()) return chosen.status();
  method_ = (*chosen)->method;
  return Adopt((*chosen)->traits);
}

absl::StatusOr<Dictionary> Dictionary::Read(absl::string_view text,
                                            const ListRules& rules) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<Dictionary> {
    const absl::Status status = rules.only_for == nullptr
                                    ? absl::OkStatus()
                                    : Validate(*rules.only_for);
    if (!status.ok()) return status;
    absl::StatusOr<WordList> list = WordList::Read(text, rules);
    if (!list.ok()) return list.status();
    return Dictionary(std::make_shared<const Lexicon>(*std::move(list)));
  });
}

const ListCounts& Dictionary::counts() const { return lexicon_->list.counts(); }

absl::StatusOr<Board> ParseBoard(absl::string_view text,
                                 const BoardRules& rules) {
  return internal::CatchingLimits(
      [&] { return ReadBoard(SourceOf(text), rules, Stop()); });
}

absl::StatusOr<Words> FindAll(const Dictionary& dictionary, const Board& board,
                              Moves moves, bool paths, const Options& options) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<Words> {
    const Stopwatch search;
    Call call(options, Call::kNeither);
    absl::Status status = Validate(board);
    const bool small = board.tiles.size() <= 32 && moves != Moves::kStraight;
    if (status.ok())
      status = call.Choose(small || options.isa.has_value() ? Method::kFrontier
                                                            : Method::kTrie);
    Words found;
    if (status.ok())
      status = call.Used(call.NewFinder(dictionary, moves)
                             .Find(board, paths, call.threads(), found.words));
    if (!status.ok()) return status;
    std::ranges::sort(found.words, {}, &FoundWord::word);
    found.stats = call.stats(search);
    return found;
  });
}

}  // namespace bitsolve::words

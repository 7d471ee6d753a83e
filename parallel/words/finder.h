// Runs any of the word engines on boards of any size.
#ifndef BITSOLVE_PARALLEL_WORDS_FINDER_H_
#define BITSOLVE_PARALLEL_WORDS_FINDER_H_

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bitsolve/bitboard/words/field.h"
#include "bitsolve/bitboard/words/frontier.h"
#include "bitsolve/bitboard/words/single_word.h"
#include "bitsolve/bitboard/words/trie_search.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/core/words/word_list.h"

namespace bitsolve::words {

// A word list with its trie. Threads may share it.
struct Lexicon {
  explicit Lexicon(WordList words) : list(std::move(words)), trie(list) {}

  WordList list;
  Trie trie;
};

enum class Method { kNaive, kSingle, kTrie, kFrontier };

// Looks for words one by one, on one thread. kNaive or kSingle.
class OneByOne {
 public:
  OneByOne(Method method, const Board& board, const TileSpellings& tiles,
           Moves moves);

  std::optional<Path> Find(absl::string_view spelling, Meter& meter);

 private:
  const TileSpellings& tiles_;
  Moves moves_;
  Field field_;
  std::optional<SingleWordSearch> single_;
};

// Holds one thread's tables. Nodes go to the run's progress.
class Finder {
 public:
  Finder(const Lexicon& lexicon, Method method, Isa isa, Moves moves, Run& run);

  // Scores the boards that are too small to be worth several threads.
  void Try(std::span<BoardJob> jobs);

  // These return the threads that they used, or 0 if they had to give up.

  // Scores a board, whatever it takes.
  int Finish(BoardJob& job, int threads, double share);

  // Gives a board's words, in no order.
  int Find(const Board& board, bool paths, int threads,
           std::vector<FoundWord>& words);

 private:
  // The words of one board: those in the trie, and those that were sought
  // alone.
  struct Finds {
    std::vector<TrieFind> in_trie;
    std::vector<std::pair<size_t, Path>> in_list;
  };

  // Looks for all words or, `by_trie`, for those that are too long for it.
  void SearchOneByOne(const Board& board, bool by_trie, double share,
                      Finds& finds);

  int Search(const Board& board, bool paths, int threads, double share,
             Finds& finds);

  const Lexicon& lexicon_;
  Method method_;
  Moves moves_;
  Run& run_;
  TileSpellings tiles_;
  std::unique_ptr<Frontier> frontier_;
  std::unique_ptr<TrieSearch> trie_search_;  // Made when it is first needed.
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_PARALLEL_WORDS_FINDER_H_

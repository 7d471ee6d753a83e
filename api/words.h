// What Boggle and word search share: the word list and the board.
#ifndef BITSOLVE_API_WORDS_H_
#define BITSOLVE_API_WORDS_H_

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "bitsolve/api/options.h"
#include "bitsolve/core/words/board.h"
#include "bitsolve/core/words/board_reader.h"
#include "bitsolve/core/words/word_list.h"

namespace bitsolve::words {

struct Lexicon;

// The engines beside "auto", from the slowest to the fastest.
std::vector<EngineInfo> Engines();

// Built once, and shared by any number of threads. A copy is cheap.
class Dictionary {
 public:
  // From the text of a word list.
  static absl::StatusOr<Dictionary> Read(absl::string_view text,
                                         const ListRules& rules = {});

  const ListCounts& counts() const;
  const Lexicon& lexicon() const { return *lexicon_; }

 private:
  explicit Dictionary(std::shared_ptr<const Lexicon> lexicon)
      : lexicon_(std::move(lexicon)) {}

  std::shared_ptr<const Lexicon> lexicon_;
};

// The one board in `text`, in any form that a file may have.
absl::StatusOr<Board> ParseBoard(absl::string_view text,
                                 const BoardRules& rules = {});

struct Words {
  std::vector<FoundWord> words;  // Sorted by their bytes.
  Stats stats;
};

// The dictionary's words that are on the board, with their paths if asked.
absl::StatusOr<Words> FindAll(const Dictionary& dictionary, const Board& board,
                              Moves moves, bool paths,
                              const Options& options = {});

}  // namespace bitsolve::words

#endif  // BITSOLVE_API_WORDS_H_

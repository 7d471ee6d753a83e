// What the Boggle and word search commands share.
#ifndef BITSOLVE_CLI_WORDS_H_
#define BITSOLVE_CLI_WORDS_H_

#include <span>
#include <string>

#include "bitsolve/api/words.h"
#include "bitsolve/cli/command.h"

namespace bitsolve::cli {

extern const Flag kDictFlag;
extern const Flag kFoldAccentsFlag;

// Adds the options that all these commands take, after its own.
Command WithWordFlags(Command command);

struct LoadedDictionary {
  words::Dictionary dictionary;
  Timing time;
};

// Reads --dict, or the system's word list, and reports on it under --stats.
absl::StatusOr<LoadedDictionary> LoadDictionary(const Settings& settings,
                                                size_t min_length,
                                                const words::Board* only_for);

absl::StatusOr<words::Board> LoadBoard(const Settings& settings,
                                       const words::BoardRules& rules);

// --format, or `board` on a terminal if the board fits one.
Format FormatFor(const Settings& settings, const words::Board& board);

// A line for each word, in the plain or the JSON format. With `paths`, an empty
// one means that the word is not there.
std::string WordLines(const words::Board& board,
                      std::span<const words::FoundWord> words, bool paths,
                      bool json);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_WORDS_H_

// A command line, resolved into typed values.
#ifndef BITSOLVE_CLI_SETTINGS_H_
#define BITSOLVE_CLI_SETTINGS_H_

#include <optional>
#include <string>
#include <vector>

#include "bitsolve/api/options.h"
#include "bitsolve/api/queens_ledger.h"
#include "bitsolve/core/format.h"
#include "bitsolve/core/sudoku/notation.h"
#include "bitsolve/core/sudoku/symmetry.h"
#include "bitsolve/core/words/board_text.h"

namespace bitsolve::cli {

struct WordSettings {
  std::optional<std::string> dictionary;
  words::BoardRules rules;
  words::Moves moves = words::Moves::kFour;
  bool fold_accents = false;
  bool paths = false;
  std::vector<std::string> chosen;
  std::optional<size_t> min_length;
  std::optional<size_t> top;
  std::optional<uint64_t> restarts;
  std::optional<uint64_t> target;
};

struct ClassicSettings {
  bool four_moves = false;
  bool any_length = false;
  std::optional<absl::int128> sum;
  std::optional<uint32_t> colors;
};

struct Settings {
  std::vector<std::string> operands;
  Options options;  // Without a timeout: the one below is for the whole run.
  std::optional<Format> format;
  bool stats = false;
  std::optional<Seconds> timeout;
  std::optional<Seconds> progress_every;
  std::optional<Seconds> seconds;
  sudoku::NotationHints notation;
  sudoku::Symmetry symmetry = sudoku::Symmetry::kNone;
  WordSettings words;
  ClassicSettings classics;
  queens::Campaign campaign;
  std::optional<std::string> board;
  bool unique = false;
  bool no_ledger = false;
  std::optional<uint64_t> sample;
  bool silent = false;  // Another process of the cluster gives the answer.
};

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_SETTINGS_H_

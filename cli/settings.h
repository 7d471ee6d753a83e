// A command line, resolved into typed values.
#ifndef BITSOLVE_CLI_SETTINGS_H_
#define BITSOLVE_CLI_SETTINGS_H_

#include <optional>
#include <string>
#include <vector>

#include "bitsolve/api/options.h"
#include "bitsolve/core/format.h"
#include "bitsolve/core/sudoku/notation.h"
#include "bitsolve/core/sudoku/symmetry.h"

namespace bitsolve::cli {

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
};

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_SETTINGS_H_

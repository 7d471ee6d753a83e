// A command line, resolved into typed values.
#ifndef BITSOLVE_CLI_SETTINGS_H_
#define BITSOLVE_CLI_SETTINGS_H_

#include <optional>
#include <string>
#include <vector>

#include "bitsolve/api/options.h"

namespace bitsolve::cli {

enum class Format { kPlain, kJson };

struct Settings {
  std::vector<std::string> operands;
  Options options;  // Without a timeout: the one below is for the whole run.
  Format format = Format::kPlain;
  bool stats = false;
  std::optional<Seconds> timeout;
  std::optional<Seconds> progress_every;
  std::optional<Seconds> seconds;
};

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_SETTINGS_H_

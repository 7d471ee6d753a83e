// Ties a library call on a stream to the terminal and the exit code.
#ifndef BITSOLVE_CLI_STREAM_H_
#define BITSOLVE_CLI_STREAM_H_

#include <string>

#include "absl/status/statusor.h"
#include "bitsolve/api/stream.h"
#include "bitsolve/cli/exit.h"
#include "bitsolve/cli/input.h"
#include "bitsolve/cli/monitor.h"
#include "bitsolve/cli/settings.h"

namespace bitsolve::cli {

// Whether standard output is a terminal that may have escape codes.
bool MayUseBold();

// Writes to standard output, and notes on the input `name` to standard error.
Sink SinkFor(const Settings& settings, const std::string& name,
             Monitor& monitor);

// Writes the statistics, if they were asked for.
void WriteStats(const Stats& stats, const Settings& settings);

// Writes an answer, and then the statistics behind it.
absl::Status Answer(absl::string_view text, const Stats& stats,
                    const Settings& settings);

// Writes that the puzzle has no solution.
absl::StatusOr<Exit> AnswerNone(const Stats& stats, const Settings& settings);

// An error in reading the input, with its name.
absl::Status InputError(const absl::Status& status, const Input& input);

absl::StatusOr<Exit> ConcludeStream(const absl::StatusOr<StreamResult>& result,
                                    const Input& input,
                                    const Settings& settings);

}  // namespace bitsolve::cli

#endif  // BITSOLVE_CLI_STREAM_H_

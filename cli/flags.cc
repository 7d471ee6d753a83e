#include "bitsolve/cli/flags.h"

#include <cstdint>
#include <limits>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/values.h"

namespace bitsolve::cli {
namespace {

using Text = absl::string_view;

constexpr uint64_t kLargest = std::numeric_limits<uint64_t>::max();

absl::Status ApplyIsa(Text name, Text text, Settings& settings) {
  for (const Isa isa : kAllIsas) {
    if (absl::EqualsIgnoreCase(text, Name(isa))) {
      settings.options.isa = isa;
      return absl::OkStatus();
    }
  }
  return MustBe(name, "avx512, avx2 or portable", text);
}

}  // namespace

constinit const Flag kEngineFlag = {
    "--engine", "E", "The method (default: auto, the fastest)",
    [](Text /*name*/, Text text, Settings& settings) {
      settings.options.engine = absl::AsciiStrToLower(text);
      return absl::OkStatus();
    }};

constinit const Flag kIsaFlag = {
    "--isa", "I", "avx512, avx2 or portable (default: this CPU's best)",
    ApplyIsa};

constinit const Flag kLimitFlag = {
    "--limit", "K", "Stop at K answers; a count then prints as K+",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseNumber(name, text, 1, kLargest),
                   settings.options.limit);
    }};

constinit const Flag kMemoryFlag = {
    "--memory", "SIZE", "The most that tables may take (default: half of all)",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseBytes(name, text), settings.options.memory);
    }};

constinit const Flag kProgressFlag = {
    "--progress", "SECONDS", "Log a line of progress this often",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseSeconds(name, text), settings.progress_every);
    }};

constinit const Flag kSecondsFlag = {
    "--seconds", "SECONDS", "How long to take samples (default: 10)",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseSeconds(name, text), settings.seconds);
    }};

constinit const Flag kSeedFlag = {
    "--seed", "S", "Fixes the random choices",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseNumber(name, text, 0, kLargest), settings.options.seed);
    }};

constinit const Flag kStatsFlag = {
    "--stats", "", "Report the engine, nodes and times on standard error",
    [](Text /*name*/, Text /*text*/, Settings& settings) {
      settings.stats = true;
      return absl::OkStatus();
    }};

constinit const Flag kThreadsFlag = {
    "--threads", "T", "Default: OMP_NUM_THREADS, else all usable cores",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseNumber(name, text, 1, kMaxThreads),
                   settings.options.threads);
    }};

constinit const Flag kTimeoutFlag = {
    "--timeout", "SECONDS", "Give up after this long, with exit code 3",
    [](Text name, Text text, Settings& settings) {
      return Store(ParseSeconds(name, text), settings.timeout);
    }};

constinit const Flag kTraceFlag = {
    "--trace", "", "Show each choose and undo on standard error",
    [](Text /*name*/, Text /*text*/, Settings& settings) {
      settings.options.trace = [](Text line) {
        WriteAside(absl::StrCat(line, "\n"));
      };
      return absl::OkStatus();
    }};

}  // namespace bitsolve::cli

#include "bitsolve/api/internal/engine_call.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "bitsolve/core/line_output.h"

namespace bitsolve::internal {

std::vector<EngineInfo> InfoOf(EngineList engines) {
  std::vector<EngineInfo> infos;
  for (const EngineTraits& engine : engines) infos.push_back(engine.info);
  return infos;
}

absl::Status EngineCall::Choose(EngineList engines,
                                const EngineTraits& automatic) {
  const absl::StatusOr<size_t> chosen =
      ChooseAmong(engines, options(), automatic);
  if (!chosen.ok()) return chosen.status();
  engine_ = engines[*chosen].info.name;
  return Adopt(engines[*chosen]);
}

absl::Status EngineCall::CheckDepth(size_t depth,
                                    absl::string_view of_what) const {
  if (!Uses(kNaiveEngine) || depth <= kMaxNaiveDepth) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrFormat("the limit of the naive engine is %d %s, and this has %d",
                      kMaxNaiveDepth, of_what, depth));
}

absl::Status EngineCall::Outcome(bool stopped) {
  return stopped || meter_.gave_up() ? StoppedError(run()) : absl::OkStatus();
}

absl::StatusOr<Stats> RunEngine(
    const Options& options, StreamCall::Takes takes, EngineList engines,
    const EngineTraits& automatic,
    absl::FunctionRef<absl::Status(EngineCall&)> work) {
  return CatchingLimits([&]() -> absl::StatusOr<Stats> {
    const Stopwatch search;
    EngineCall call(options, takes);
    absl::Status status = call.Choose(engines, automatic);
    if (status.ok()) status = call.Stopped();
    if (status.ok()) status = work(call);
    if (!status.ok()) return status;
    call.meter().Finish();
    return call.stats(search);
  });
}

absl::Status CheckLimit(size_t size, size_t limit, absl::string_view of_what) {
  if (size <= limit) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrFormat(
      "the limit is %d %s, and this has %d", limit, of_what, size));
}

absl::Status BadGrid(size_t max_cells) {
  return absl::InvalidArgumentError(absl::StrFormat(
      "a grid needs from 1 to %d cells, as many as its rows times its columns",
      max_cells));
}

absl::Status NeedsMemory(absl::string_view what, const MemoryLimit& limit) {
  return absl::ResourceExhaustedError(absl::StrFormat(
      "%s would pass the memory limit of %.4g MiB", what, limit.mebibytes()));
}

}  // namespace bitsolve::internal

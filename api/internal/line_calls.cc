#include "bitsolve/api/internal/line_calls.h"

#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::internal {
namespace {

auto Lines(absl::string_view text) {
  return absl::StrSplit(text.substr(0, text.size() - 1), '\n');
}

absl::Status Drain(EngineCall& call, LineOutput& out, Enumerate enumerate) {
  const absl::Status status = enumerate(call, out);
  absl::Status written = out.Finish();
  if (!written.ok() || out.at_limit()) return written;
  return status.ok() ? call.Outcome() : status;
}

}  // namespace

ToJson AsJsonString(absl::string_view key) {
  return [start = absl::StrCat("{\"", key, "\":")](absl::string_view line,
                                                   std::string& out) {
    absl::StrAppend(&out, start, JsonString(line), "}");
  };
}

absl::StatusOr<CountResult> ListWith(const Options& options, EngineList engines,
                                     const EngineTraits& automatic,
                                     const Sink& sink, const ToJson& to_json,
                                     Enumerate enumerate) {
  if (sink.format != Format::kPlain && sink.format != Format::kJson)
    return absl::InvalidArgumentError("this list comes as plain or json");
  std::string json;
  const LineOutput::Write write_json = [&](absl::string_view text) {
    json.clear();
    for (const absl::string_view line : Lines(text)) {
      to_json(line, json);
      json += '\n';
    }
    return sink.write(json);
  };
  CountResult result;
  const auto work = [&](EngineCall& call) {
    LineOutput out(sink.format == Format::kJson ? write_json : sink.write,
                   options.limit, call.meter());
    absl::Status status = Drain(call, out, enumerate);
    result.count = out.lines();
    result.at_limit = out.at_limit();
    return status;
  };
  return WithStats(
      RunEngine(options, EngineCall::kLimit, engines, automatic, work), result);
}

absl::StatusOr<BigCountResult> CountWith(
    const Options& options, EngineList engines, const EngineTraits& automatic,
    absl::FunctionRef<Computed(EngineCall&)> compute, Enumerate enumerate) {
  BigCountResult result;
  const auto work = [&](EngineCall& call) {
    Computed computed = compute(call);
    absl::Status status = computed.ok() ? call.Outcome() : computed.status();
    if (!status.ok()) return status;
    if (computed->has_value()) {
      result.count = **std::move(computed);
      return status;
    }
    LineOutput out(nullptr, options.limit, call.meter());
    status = Drain(call, out, enumerate);
    result.count = ToString(out.lines());
    return status;
  };
  const absl::StatusOr<Stats> stats =
      RunEngine(options, EngineCall::kLimit, engines, automatic, work);
  uint64_t small = 0;
  result.at_limit =
      options.limit.has_value() &&
      (!absl::SimpleAtoi(result.count, &small) || small >= *options.limit);
  if (result.at_limit) result.count = absl::StrCat(*options.limit);
  return WithStats(stats, result);
}

Computed CountIfFew(EngineCall& call, absl::string_view table,
                    absl::FunctionRef<absl::Status(LineOutput&)> enumerate) {
  constexpr uint64_t kFew = 10'000'000;
  if (call.meter().gave_up()) return call.Outcome();
  if (call.options().limit.has_value()) return std::nullopt;
  LineOutput out(nullptr, kFew, call.meter());
  const absl::Status status = enumerate(out);
  if (!status.ok()) return status;
  if (!out.at_limit()) return ToString(out.lines());
  return absl::ResourceExhaustedError(absl::StrFormat(
      "%s is too wide, or past the memory limit of %.4g MiB, and there are "
      "over "
      "%d answers; the search engine counts them one by one",
      table, call.memory().mebibytes(), kFew));
}

Sink LineByLine(const EachLine& each) {
  return {[&each](absl::string_view text) {
    for (const absl::string_view line : Lines(text)) each(line);
    return absl::OkStatus();
  }};
}

}  // namespace bitsolve::internal

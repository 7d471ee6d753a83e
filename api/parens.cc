#include "bitsolve/api/parens.h"

#include <array>

#include "bitsolve/api/internal/line_calls.h"
#include "bitsolve/api/internal/tree_calls.h"
#include "bitsolve/bitboard/parens/next_word.h"
#include "bitsolve/core/big_int.h"
#include "bitsolve/core/parens/textbook.h"

namespace bitsolve::parens {
namespace {

using internal::EngineCall;
using internal::kNaiveEngine;

constexpr auto kSearch =
    internal::OnTheTemplate({"search", "the same on the search template"});
constexpr auto kBits =
    internal::Serial({"bits", "the next word by bit arithmetic, to 32 pairs"});
constexpr auto kFormula = internal::Serial({"formula", "the Catalan number"});
constexpr std::array kCountEngines = {kNaiveEngine, kSearch, kFormula};
constexpr std::array kListEngines = {kNaiveEngine, kSearch, kBits};

BigInt Catalan(size_t pairs) {
  return Binomial(2 * pairs, pairs) / (pairs + 1);
}

absl::Status Check(size_t pairs, const EngineCall& call) {
  const absl::Status status = internal::CheckLimit(
      pairs, call.Uses(kBits) ? kMaxPairsInAWord : kMaxPairs, "pairs");
  return status.ok() ? call.CheckDepth(2 * pairs, "parentheses") : status;
}

absl::Status Enumerate(size_t pairs, EngineCall& call, LineOutput& out) {
  if (pairs <= kMaxPairsInAWord) out.Expect(Catalan(pairs).get_d());
  if (call.Uses(kSearch)) return internal::ListLines(Word(pairs), call, out);
  (call.Uses(kBits) ? ListByBits : ListNaive)(pairs, call.meter(), out);
  return absl::OkStatus();
}

}  // namespace

std::vector<EngineInfo> CountEngines() {
  return internal::InfoOf(kCountEngines);
}

std::vector<EngineInfo> ListEngines() { return internal::InfoOf(kListEngines); }

absl::StatusOr<BigCountResult> CountSolutions(size_t pairs,
                                              const Options& options) {
  return internal::CountWith(
      options, kCountEngines, kFormula,
      [&](EngineCall& call) -> internal::Computed {
        const absl::Status status = Check(pairs, call);
        if (!status.ok()) return status;
        if (!call.Uses(kFormula)) return std::nullopt;
        return Catalan(pairs).get_str();
      },
      [&](EngineCall& call, LineOutput& out) {
        return Enumerate(pairs, call, out);
      });
}

absl::StatusOr<CountResult> List(size_t pairs, const EachLine& each,
                                 const Options& options) {
  return ListText(pairs, internal::LineByLine(each), options);
}

absl::StatusOr<CountResult> ListText(size_t pairs, const Sink& sink,
                                     const Options& options) {
  return internal::ListWith(
      options, kListEngines, pairs <= kMaxPairsInAWord ? kBits : kSearch, sink,
      internal::AsJsonString("word"), [&](EngineCall& call, LineOutput& out) {
        const absl::Status status = Check(pairs, call);
        return status.ok() ? Enumerate(pairs, call, out) : status;
      });
}

}  // namespace bitsolve::parens

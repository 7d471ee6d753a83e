// Times the word engines through the library, on the system's word list and
// boards made from a seed, and checks their scores against another engine's.
#include "bitsolve/api/boggle.h"

#include <benchmark/benchmark.h>

#include <fstream>
#include <sstream>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/info.h"
#include "bitsolve/core/random.h"

namespace bitsolve::boggle {
namespace {

std::vector<Board> RandomBoards(size_t count, size_t side) {
  constexpr absl::string_view kLetters =
      "aaaabccddeeeeeefghhiiiijkllmnnnooooprrrssssttttuuvwy";
  Random random(1, side);
  std::vector<Board> boards(count, Board{side, side});
  for (Board& board : boards) {
    while (board.tiles.size() < side * side)
      board.tiles.push_back(
          static_cast<words::Tile>(kLetters[random.Below(kLetters.size())]));
  }
  return boards;
}

void TimeScore(benchmark::State& state, size_t count, const Options& options) {
  std::ostringstream text;
  text << std::ifstream("/usr/share/dict/words").rdbuf();
  const auto dictionary = Dictionary::Read(text.str(), {.skip_names = true});
  if (!dictionary.ok()) return state.SkipWithError("there is no word list");
  const std::vector<Board> boards =
      RandomBoards(count, static_cast<size_t>(state.range(0)));
  std::vector<Score> scores(count);
  std::vector<Score> expected(count);
  absl::StatusOr<Stats> stats;
  while (state.KeepRunning())
    stats = ScoreAll(*dictionary, boards, scores, options);
  const Options other = {
      .engine = options.engine == "trie" || count == 1 ? "single" : "trie"};
  if (!stats.ok() || !ScoreAll(*dictionary, boards, expected, other).ok() ||
      scores != expected) {
    return state.SkipWithError("a score is wrong");
  }
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(count));
  state.counters["nodes"] = static_cast<double>(stats->nodes);
}

void Register(const std::string& name, size_t count, const Options& options,
              const std::vector<int64_t>& sides) {
  benchmark::RegisterBenchmark(("boggle/" + name).c_str(), TimeScore, count,
                               options)
      ->ArgName("n")
      ->ArgsProduct({sides})
      ->UseRealTime()
      ->Unit(benchmark::kMicrosecond);
}

bool RegisterAll() {
  for (const char* engine : {"naive", "single"})
    Register(engine, 4, {.engine = engine}, {4, 5, 8});
  Register("trie", 200, {.engine = "trie", .threads = 1}, {4, 5});
  for (const Isa isa : GetInfo().isas) {
    Register(absl::StrCat("frontier/", Name(isa)), 20000,
             {.threads = 1, .isa = isa}, {4, 5});
  }
  Register("one_board", 1, {.threads = 1}, {12, 200});
  return true;
}

[[maybe_unused]] const bool kRegistered = RegisterAll();

}  // namespace
}  // namespace bitsolve::boggle

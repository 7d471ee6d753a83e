// Takes boards through the frontier, once for each instruction set.
#include "bitsolve/bitboard/words/frontier.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/bitboard/words/small_board.h"
#include "bitsolve/core/bits.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bitsolve/bitboard/words/frontier.cc"
#include "hwy/foreach_target.h"
// These must follow it.
#include "bitsolve/bitboard/simd/dispatch.h"
#include "bitsolve/bitboard/words/paths-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::words::HWY_NAMESPACE {
namespace {

class VectorFrontier final : public Frontier {
 public:
  VectorFrontier(const Trie& trie, const Alphabet& alphabet)
      : paths_(trie), tiles_(alphabet) {}

  void Try(std::span<BoardJob> jobs, Moves moves, Meter& meter) override {
    for (BoardJob& job : jobs) {
      tiles_.Read(*job.board);
      job.finished = !meter.gave_up() &&
                     paths_.board().Lay(*job.board, tiles_, moves) &&
                     Search(job, meter);
    }
  }

 private:
  // The best 5x5 board has a fiftieth of this.
  static constexpr uint64_t kMaxPaths = 1 << 21;

  HWY_NOINLINE bool Search(BoardJob& job, Meter& meter) {
    paths_.Start(job.nodes);
    bool more = true;
    while (more && paths_.visited() < kMaxPaths) more = paths_.Step();
    job.score = paths_.score();
    meter.AddNodes(paths_.visited());
    if (paths_.visited() > kMaxPaths / 32) static_cast<void>(meter.Check());
    return !more;
  }

  Paths paths_;
  TileSpellings tiles_;
};

}  // namespace

std::unique_ptr<Frontier> NewVectorFrontier(const Trie& trie,
                                            const Alphabet& alphabet) {
  return std::make_unique<VectorFrontier>(trie, alphabet);
}

}  // namespace bitsolve::words::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitsolve::words {

std::unique_ptr<Frontier> NewFrontier(Isa isa, const Trie& trie,
                                      const Alphabet& alphabet) {
  return BITSOLVE_DISPATCH(isa, NewVectorFrontier)(trie, alphabet);
}

}  // namespace bitsolve::words
#endif

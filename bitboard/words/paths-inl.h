// One board's paths, made a cell longer a block at a time.
//
// A recursive solver waits on one trie load at a time, and branches on what it
// finds. Here the paths lie in arrays, so the loads overlap, and the search
// only branches at the ends of short loops:
//
//   Fetch   loads the trie node of each path.
//   Visit   notes the words, and works out
//             moves = cells(child letters) & neighbours(last cell) & ~used.
//           Paths that have a move are packed together as "forks".
//   Expand  turns each move of each fork into a new path.
//   Tally   scores the noted words that the board has not had yet.
#if defined(BITSOLVE_BITBOARD_WORDS_PATHS_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef BITSOLVE_BITBOARD_WORDS_PATHS_INL_H_
#undef BITSOLVE_BITBOARD_WORDS_PATHS_INL_H_
#else
#define BITSOLVE_BITBOARD_WORDS_PATHS_INL_H_
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "bitsolve/bitboard/simd/aligned.h"
#include "bitsolve/bitboard/simd/popcount-inl.h"
#include "bitsolve/bitboard/simd/words-inl.h"
#include "bitsolve/bitboard/words/small_board.h"
#include "bitsolve/bitboard/words/trie.h"
#include "bitsolve/core/bits.h"
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::words::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
namespace lanes = simd::HWY_NAMESPACE;

class Paths {
 public:
  explicit Paths(const Trie& trie)
      : trie_(trie.nodes().data()), marks_(trie.nodes().size()) {}

  SmallBoard& board() { return board_; }

  // Starts on the board, with a path for each cell. Its words' nodes go to
  // `found`, if that is not null.
  HWY_INLINE void Start(std::vector<uint32_t>* found) {
    found_ = found;
    // Marks are cleared before they are used again.
    mark_ = static_cast<uint8_t>(mark_ % 255 + 1);
    if (mark_ == 1) std::ranges::fill(marks_, 0);
    tally_ = visited_ = 0;
    FillSlices();
    const Trie::Node root = trie_[0];
    size_t size = 0;
    for (uint32_t first = 0;
         first < SmallBoard::kMaxCells && board_.starts >> first != 0;
         first += kLanes) {
      const Words cell = hn::Load(D(), &kCellBits[first]);
      const Words below = hn::Load(D(), &board_.letters_below[first]);
      const Packer packer(
          hn::And(hn::TestBit(All(board_.starts), cell),
                  hn::TestBit(All(root.letters), below + All(1))));
      packer.Store(All(root.first_child) + CountBits(All(root.letters) & below),
                   node_.data() + size);
      packer.Store(cell, used_.data() + size);
      packer.Store(hn::Load(D(), &board_.next[first]), open_.data() + size);
      size += packer.count();
    }
    Fetch(size);
  }

  // Returns whether any path is left.
  HWY_INLINE bool Step() {
    const auto [forks, words] = Visit();
    Fetch(Expand(forks));
    Tally(words);
    return count_ > 0;
  }

  uint64_t visited() const { return visited_; }
  Score score() const {
    const uint64_t words = tally_ >> 32;
    return {(tally_ & 0xffffffff) - words, words};
  }

 private:
  using D = lanes::Tag<uint32_t>;
  using Words = lanes::Vec<uint32_t>;
  using Packer = lanes::Packer<uint32_t>;
  static constexpr size_t kLanes = lanes::kLanes<uint32_t>;

  // The paths form a stack, and a step replaces the top kBlock by at most 8
  // times as many. What is left of the nth such batch from the bottom holds
  // only paths of n or more cells, so there are at most kMaxCells batches.
  static constexpr size_t kBlock = 1024;
  static constexpr size_t kMaxPaths =
      SmallBoard::kMaxCells * 8 * kBlock + kLanes;

  static constexpr int kSliceBits = lanes::kQuickLookUpBits;
  static constexpr size_t kSliceSize = size_t{1} << kSliceBits;
  static constexpr size_t kSlices = hwy::DivCeil(Trie::kScoreShift, kSliceBits);

  alignas(64) static constexpr auto kCellBits = [] {
    std::array<uint32_t, SmallBoard::kMaxCells> bits{};
    for (size_t cell = 0; cell < bits.size(); ++cell)
      bits[cell] = uint32_t{1} << cell;
    return bits;
  }();

  struct alignas(64) Column : std::array<uint32_t, kBlock + kLanes> {};

  struct Forks {
    Words letters, first_child, used, moves;
  };

  static HWY_INLINE Words All(uint32_t word) { return hn::Set(D(), word); }
  static HWY_INLINE auto NonZero(Words w) { return w != All(0); }

  static HWY_INLINE Words CountBits(Words w) {
    lanes::BitCounter<uint32_t> counter;
    counter.Add(w);
    return counter.Total();
  }

  // cells_of_slice_[s][bits] becomes the cells whose letter is in that slice.
  HWY_INLINE void FillSlices() {
    constexpr size_t kLaneBits = std::countr_zero(kLanes);
#pragma GCC unroll 10
    for (size_t slice = 0; slice < kSlices; ++slice) {
      const uint32_t* const cells_with = &board_.cells_with[kSliceBits * slice];
      uint32_t* const table = cells_of_slice_[slice].data();
      Words cells = All(0);
      for (size_t bit = 0; bit < kLaneBits; ++bit) {
        cells = cells | hn::IfThenElseZero(
                            hn::TestBit(hn::Iota(D(), 0), All(1U << bit)),
                            All(cells_with[bit]));
      }
      hn::Store(cells, D(), table);
      for (size_t bit = kLaneBits; bit < kSliceBits; ++bit) {
        for (size_t i = 0; i < size_t{1} << bit; i += kLanes) {
          hn::Store(hn::Load(D(), table + i) | All(cells_with[bit]), D(),
                    table + i + (size_t{1} << bit));
        }
      }
    }
  }

  // The cells that show one of `letters`.
  template <size_t kSlice = 0>
  HWY_INLINE Words CellsOf(Words letters) const {
    const Words cells =
        lanes::LookUp<kSliceBits>(cells_of_slice_[kSlice].data(),
                                  hn::ShiftRight<kSliceBits * kSlice>(letters));
    if constexpr (kSlice + 1 == kSlices) {
      return cells;
    } else {
      return cells | CellsOf<kSlice + 1>(letters);
    }
  }

  // Takes a block off a stack of `size` paths. Plain loads are faster than
  // gather instructions on Zen.
  HWY_INLINE void Fetch(size_t size) {
    count_ = std::min(size, kBlock);
    begin_ = size - count_;
    visited_ += count_;
    // Spare lanes load the root, which is no word, and have no open cell.
    hn::StoreU(All(0), D(), node_.data() + size);
    hn::StoreU(All(0), D(), open_.data() + size);
    const uint32_t* const nodes = node_.data() + begin_;
    const Trie::Node* const trie = trie_;
    for (size_t i = 0, count = count_; i < count; i += kLanes) {
#pragma GCC unroll 16
      for (size_t lane = 0; lane < kLanes; ++lane) {
        std::memcpy(&fetched_[2 * (i + lane)],
                    &trie[lanes::Opaque(nodes[i + lane])], sizeof(Trie::Node));
      }
    }
  }

  // Returns how many forks and words the fetched paths gave.
  HWY_INLINE std::pair<size_t, size_t> Visit() {
    const uint32_t* const nodes = node_.data() + begin_;
    const uint32_t* const used = used_.data() + begin_;
    const uint32_t* const opens = open_.data() + begin_;
    const Words tails = All(board_.tails);
    size_t forks = 0;
    size_t words = 0;
    for (size_t i = 0, count = count_; i < count; i += kLanes) {
      const Words low = hn::Load(D(), &fetched_[2 * i]);
      const Words high = hn::Load(D(), &fetched_[2 * i + kLanes]);
      const Words letters = hn::ConcatEven(D(), high, low);
      const Words open = hn::LoadU(D(), opens + i);
      const Words score = hn::ShiftRight<Trie::kScoreShift>(letters);
      // A word can't end in the middle of a tile.
      const Packer is_word(hn::And(NonZero(score), (open & tails) == All(0)));
      is_word.Store(hn::ShiftLeft<4>(hn::LoadU(D(), nodes + i)) | score,
                    &words_[words]);
      words += is_word.count();
      Keep({letters, hn::ConcatOdd(D(), high, low), hn::LoadU(D(), used + i),
            CellsOf(letters) & open},
           forks);
    }
    return {forks, words};
  }

  // Appends the lanes that have a move to the forks.
  HWY_INLINE void Keep(const Forks& f, size_t& forks) {
    const Packer packer(NonZero(f.moves));
    packer.Store(f.letters, &fork_letters_[forks]);
    packer.Store(f.first_child, &fork_first_child_[forks]);
    packer.Store(f.used, &fork_used_[forks]);
    packer.Store(f.moves, &fork_moves_[forks]);
    forks += packer.count();
  }

  HWY_INLINE Forks LoadForks(size_t i, size_t count) const {
    return {hn::Load(D(), &fork_letters_[i]),
            hn::Load(D(), &fork_first_child_[i]), hn::Load(D(), &fork_used_[i]),
            hn::IfThenElseZero(hn::FirstN(D(), std::min(count - i, kLanes)),
                               hn::Load(D(), &fork_moves_[i]))};
  }

  // Removes each lane's lowest move, and returns its path's node, used and open
  // cells.
  HWY_INLINE std::array<Words, 3> TakeMove(Forks& f) const {
    const Words move = f.moves & (All(0) - f.moves);
    const Words cell = CountBits(move - All(1));
    const Words below = lanes::LookUp<5>(board_.letters_below.data(), cell);
    f.moves = f.moves ^ move;
    return {f.first_child + CountBits(f.letters & below), f.used | move,
            hn::AndNot(f.used, lanes::LookUp<5>(board_.next.data(), cell))};
  }

  // Takes one move from every fork and packs the unfinished forks, until they
  // fit one vector, which is emptied in registers. Returns the stack's size.
  HWY_INLINE size_t Expand(size_t forks) {
    uint32_t* const node = node_.data();
    uint32_t* const used = used_.data();
    uint32_t* const open = open_.data();
    size_t size = begin_;
    while (forks > kLanes) {
      const size_t count = std::exchange(forks, 0);
      for (size_t i = 0; i < count; i += kLanes) {
        Forks f = LoadForks(i, count);
        const auto [new_node, new_used, new_open] = TakeMove(f);
        hn::StoreU(new_node, D(), node + size + i);
        hn::StoreU(new_used, D(), used + size + i);
        hn::StoreU(new_open, D(), open + size + i);
        Keep(f, forks);
      }
      size += count;
    }
    for (Forks f = LoadForks(0, forks);;) {
      const Packer live(NonZero(f.moves));
      if (live.count() == 0) return size;
      const auto [new_node, new_used, new_open] = TakeMove(f);
      live.Store(new_node, node + size);
      live.Store(new_used, used + size);
      live.Store(new_open, open + size);
      size += live.count();
    }
  }

  HWY_INLINE void Tally(size_t count) {
    uint8_t* const marks = marks_.data();
    const uint8_t mark = mark_;
    uint64_t tally = tally_;
    const auto add = [&](uint32_t word) {
      const bool is_new = std::exchange(marks[word >> 4], mark) != mark;
      tally += (uint64_t{1} << 32 | word % 16) * static_cast<uint64_t>(is_new);
      return is_new;
    };
    const auto words = std::span(words_).first(count);
    if (found_ == nullptr) {
      for (const uint32_t word : words) add(word);
    } else {
      for (const uint32_t word : words) {
        if (add(word)) found_->push_back(word >> 4);
      }
    }
    tally_ = tally;
  }

  SmallBoard board_;
  alignas(64)
      std::array<std::array<uint32_t, kSliceSize>, kSlices> cells_of_slice_{};
  alignas(64)
      std::array<uint32_t, 2 * kBlock> fetched_{};  // The block's trie nodes.
  Column words_{};                                  // node << 4 | score
  Column fork_letters_{};
  Column fork_first_child_{};
  Column fork_used_{};
  Column fork_moves_{};
  const Trie::Node* trie_;
  // A path's open cells are the unused ones a move on from its last.
  AlignedBuffer<uint32_t> node_{kMaxPaths};
  AlignedBuffer<uint32_t> used_{kMaxPaths};
  AlignedBuffer<uint32_t> open_{kMaxPaths};
  size_t begin_ = 0;  // Of the block, in the stack.
  size_t count_ = 0;
  std::vector<uint8_t> marks_;  // By node: the last board to have its word.
  uint8_t mark_ = 0;
  std::vector<uint32_t>* found_ = nullptr;
  uint64_t tally_ =
      0;  // The words in the high half, and their scores in the low.
  uint64_t visited_ = 0;
};

}  // namespace bitsolve::words::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // BITSOLVE_BITBOARD_WORDS_PATHS_INL_H_

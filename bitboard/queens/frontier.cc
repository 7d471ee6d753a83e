#include "bitsolve/bitboard/queens/frontier.h"

#include <bit>

#include "bitsolve/bitboard/simd/aligned.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bitsolve/bitboard/queens/frontier.cc"
#include "hwy/foreach_target.h"
// These must follow it.
#include "bitsolve/bitboard/simd/dispatch.h"
#include "bitsolve/bitboard/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace bitsolve::queens::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
namespace lanes = simd::HWY_NAMESPACE;

// Each row has a short list of states. A list that fills is searched to the end
// before its parents go on, so memory is fixed and parents stay where they are.
template <class Word>
class VectorFrontier final : public Frontier {
 public:
  explicit VectorFrontier(std::span<const uint64_t> unblocked)
      : unblocked_(unblocked), words_((unblocked.size() + 1) * 4 * kRoom) {}

  void Search(std::span<const RowState> roots, size_t row,
              std::vector<uint64_t>* keys, Meter& meter) override {
    const List list = ListOf(row);
    for (size_t i = 0; i < roots.size(); ++i) {
      list.open[i] = static_cast<Word>(roots[i].open);
      list.leftward[i] = static_cast<Word>(roots[i].leftward);
      list.rightward[i] = static_cast<Word>(roots[i].rightward);
    }
    root_row_ = row;
    keys_ = keys;
    Extend(row, roots.size(), meter);
  }

 private:
  static constexpr size_t kLanes = lanes::kLanes<Word>;
  static constexpr size_t kFull = kMaxRoots;

  // One vector of parents may bear a child in every column.
  static constexpr size_t kRoom = kFull + (8 * sizeof(Word) + 1) * kLanes;

  struct List {
    Word* open;
    Word* leftward;
    Word* rightward;
    Word* parent;
  };

  List ListOf(size_t row) const {
    Word* const first = words_.data() + row * 4 * kRoom;
    return {first, first + kRoom, first + 2 * kRoom, first + 3 * kRoom};
  }

  bool Extend(size_t row, size_t size, Meter& meter) {
    if (row == unblocked_.size()) {
      meter.AddSolutions(size);
      if (keys_ != nullptr) AppendKeys(size);
      return true;
    }
    const lanes::Tag<Word> d;
    const List list = ListOf(row);
    for (Word* const field : {list.open, list.leftward, list.rightward})
      hn::StoreU(hn::Zero(d), d, field + size);
    for (size_t next = 0; next < size;) {
      const size_t children = row + 1 == unblocked_.size()
                                  ? Bear<true>(row, next, size)
                                  : Bear<false>(row, next, size);
      meter.AddNodes(children);
      unchecked_ += children;
      if (unchecked_ > 1 << 18) {
        unchecked_ = 0;
        if (!meter.Check()) return false;
      }
      if (!Extend(row + 1, children, meter)) return false;
    }
    return true;
  }

  // Fills the next row's list from the parents from `next` on, and moves that.
  template <bool kLastRow>
  HWY_INLINE size_t Bear(size_t row, size_t& next, size_t size) const {
    const lanes::Tag<Word> d;
    const List from = ListOf(row);
    const List to = ListOf(row + 1);
    const auto zero = hn::Zero(d);
    const auto here = hn::Set(d, static_cast<Word>(unblocked_[row]));
    const auto below =
        hn::Set(d, static_cast<Word>(unblocked_[kLastRow ? row : row + 1]));
    size_t children = 0;
    size_t i = next;
    for (; i < size && children < kFull; i += kLanes) {
      const auto open = hn::Load(d, from.open + i);
      const auto leftward = hn::Load(d, from.leftward + i);
      const auto rightward = hn::Load(d, from.rightward + i);
      const auto parent = hn::Iota(d, static_cast<Word>(i));
      auto free = hn::AndNot(hn::Or(leftward, rightward), hn::And(open, here));
      do {
        const auto queen = hn::And(free, hn::Sub(zero, free));
        free = hn::Xor(free, queen);
        const auto rest = hn::Xor(open, queen);
        const auto left = hn::ShiftRight<1>(hn::Or(leftward, queen));
        const auto right = hn::ShiftLeft<1>(hn::Or(rightward, queen));
        auto keep = hn::Ne(queen, zero);
        if constexpr (!kLastRow) {
          keep = hn::And(keep, hn::Ne(hn::AndNot(hn::Or(left, right),
                                                 hn::And(rest, below)),
                                      zero));
        }
        const lanes::Packer<Word> packer(keep);
        packer.Store(rest, to.open + children);
        packer.Store(left, to.leftward + children);
        packer.Store(right, to.rightward + children);
        packer.Store(parent, to.parent + children);
        children += packer.count();
      } while (!hn::AllTrue(d, hn::Eq(free, zero)));
    }
    next = i;
    return children;
  }

  void AppendKeys(size_t solutions) const {
    const size_t n = unblocked_.size();
    for (size_t solution = 0; solution < solutions; ++solution) {
      std::array<Word, kMaxKeyedRows> queens;  // From the last row up.
      size_t i = solution;
      Word open = 0;
      for (size_t row = n; row > root_row_; --row) {
        i = ListOf(row).parent[i];
        queens[n - row] = ListOf(row - 1).open[i] ^ open;
        open ^= queens[n - row];
      }
      uint64_t key = i;
      for (size_t row = root_row_; row < n; ++row) {
        key = key << 4 | static_cast<uint64_t>(
                             std::popcount(open & (queens[n - 1 - row] - 1)));
      }
      keys_->push_back(key);
    }
  }

  std::span<const uint64_t> unblocked_;
  AlignedBuffer<Word> words_;
  size_t root_row_ = 0;
  size_t unchecked_ = 0;  // Nodes.
  std::vector<uint64_t>* keys_ = nullptr;
};

}  // namespace

std::unique_ptr<Frontier> NewVectorFrontier(
    std::span<const uint64_t> unblocked) {
  if (unblocked.size() <= 32)
    return std::make_unique<VectorFrontier<uint32_t>>(unblocked);
  return std::make_unique<VectorFrontier<uint64_t>>(unblocked);
}

}  // namespace bitsolve::queens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bitsolve::queens {

std::unique_ptr<Frontier> NewFrontier(Isa isa,
                                      std::span<const uint64_t> unblocked) {
  return BITSOLVE_DISPATCH(isa, NewVectorFrontier)(unblocked);
}

}  // namespace bitsolve::queens
#endif

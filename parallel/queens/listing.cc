#include "bitsolve/parallel/queens/listing.h"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "bitsolve/bitboard/queens/frontier.h"
#include "bitsolve/bitboard/queens/mrv_board.h"
#include "bitsolve/bitboard/queens/row_board.h"
#include "bitsolve/bitboard/queens/symmetric.h"
#include "bitsolve/core/queens/scanning.h"
#include "bitsolve/core/search.h"

namespace bitsolve::queens {
namespace {

struct Root {
  RowState state;
  std::array<uint8_t, kMaxListSize> columns;
  double share;  // Of the list's time, roughly.
};

// The ways to fill the top rows, in order. Those that can't be completed are
// mostly passed over, which row order alone would take ages to find out.
class Roots {
 public:
  Roots(const Board& blocks, std::span<const uint64_t> unblocked, Isa isa)
      : rows_(unblocked),
        mrv_(blocks, isa),
        depth_(blocks.size() - std::min({blocks.size(), 8 + blocks.size() / 5,
                                         Frontier::kMaxKeyedRows})) {
    Enter(1);
  }

  // The rows that each root has filled.
  size_t depth() const { return depth_; }

  // Takes fewer than `wanted` if they are slow to find, and none at the end.
  void Take(size_t wanted, std::vector<Root>& roots, Meter& meter) {
    constexpr uint64_t kSlow = 1 << 14;
    while (!levels_.empty() && roots.size() < wanted && !meter.gave_up() &&
           (roots.empty() || meter.nodes() < kSlow)) {
      Level& level = levels_.back();
      if (rows_.columns().size() == depth_) {
        Root& root = roots.emplace_back(Root{rows_.state(), {}, level.share});
        std::ranges::copy(rows_.columns(), root.columns.begin());
        Leave();
      } else if (level.untried == 0) {
        Leave();
      } else {
        const int column = std::countr_zero(level.untried);
        level.untried = WithoutLowestBit(level.untried);
        Descend(column, level.share, meter);
      }
    }
  }

 private:
  // So near the roots, searching them costs less than asking.
  static constexpr size_t kUnaskedRows = 3;

  struct Level {
    uint64_t untried;
    double share;  // Of each child, or of a root.
  };

  bool Asked() const { return rows_.columns().size() + kUnaskedRows <= depth_; }

  Move LastQueen() const {
    return {static_cast<uint16_t>(rows_.columns().size() - 1),
            rows_.columns().back()};
  }

  void Enter(double share) {
    const uint64_t free =
        rows_.columns().size() < depth_ ? rows_.FreeColumns() : 0;
    levels_.push_back({free, share / std::max(std::popcount(free), 1)});
  }

  void Descend(int column, double share, Meter& meter) {
    rows_.Apply(column);
    Enter(share);
    if (!Asked()) return;
    mrv_.Apply(LastQueen());
    if (!FindSolution(mrv_, random_, meter).has_value()) Leave();
  }

  void Leave() {
    levels_.pop_back();
    if (levels_.empty()) return;
    if (Asked()) mrv_.Undo(LastQueen());
    rows_.Undo(rows_.columns().back());
  }

  RowBoard rows_;
  MrvBoard mrv_;
  size_t depth_;
  std::vector<Level> levels_;
  Random random_{0, 0};
};

// Keeps the solution that was just written at the batch's end, if it is wanted.
void KeepLast(const Listing& listing, Batch& batch) {
  const size_t n = listing.board.size();
  if (!listing.unique ||
      IsLeastOfItsClass(std::span(batch.columns).subspan(batch.count * n, n)))
    ++batch.count;
}

class RootsPiece final : public Piece {
 public:
  RootsPiece(const Listing& listing, std::span<const uint64_t> unblocked,
             Roots& source, Run& run)
      : listing_(listing),
        source_(source),
        run_(run),
        frontier_(NewFrontier(listing.isa, unblocked)) {}

  absl::StatusOr<size_t> Take(size_t scale) override {
    Meter meter(run_, 0);
    roots_.clear();
    source_.Take(scale, roots_, meter);
    return meter.Check() ? roots_.size() : 0;
  }

  void Work() override {
    states_.clear();
    double share = 0;
    for (const Root& root : roots_) {
      states_.push_back(root.state);
      share += root.share;
    }
    Meter meter(run_, share);
    keys_.clear();
    frontier_->Search(states_, source_.depth(), &keys_, meter);
    meter.Finish();
    whole_ = !meter.gave_up();
    std::ranges::sort(keys_);
    Decode();
    listing_.prepare(batch_);
  }

  absl::Status Deliver() override {
    return whole_ ? listing_.deliver(batch_) : absl::CancelledError("stopped");
  }

 private:
  void Decode() {
    const size_t n = listing_.board.size();
    const size_t depth = source_.depth();
    batch_.count = 0;
    batch_.columns.resize(keys_.size() * n + kMaxListSize);
    const Root* root = nullptr;
    std::array<uint8_t, 16> open{};
    for (uint64_t key : keys_) {
      const Root* const own = &roots_[key >> 4 * (n - depth)];
      if (std::exchange(root, own) != own) {
        size_t place = 0;
        for (const int column : Members(root->state.open))
          open[place++] = static_cast<uint8_t>(column);
      }
      uint8_t* const columns = &batch_.columns[batch_.count * n];
      std::ranges::copy(root->columns, columns);
      for (size_t row = n; row-- > depth; key >>= 4)
        columns[row] = open[key & 15];
      KeepLast(listing_, batch_);
    }
  }

  const Listing& listing_;
  Roots& source_;
  Run& run_;
  std::unique_ptr<Frontier> frontier_;
  std::vector<Root> roots_;
  std::vector<RowState> states_;
  std::vector<uint64_t> keys_;
  Batch batch_;
  bool whole_ = false;
};

// By a plain search, on one thread.
absl::Status ListOneByOne(const Listing& listing, Run& run) {
  Meter meter(run);
  Batch batch;
  absl::Status status;
  const auto found = [&](const auto& columns) {
    batch.count = 0;
    batch.columns.assign(columns.begin(), columns.end());
    KeepLast(listing, batch);
    listing.prepare(batch);
    status = listing.deliver(batch);
    return status.ok();
  };
  if (listing.method == Method::kNaive) {
    ScanForSolutions(listing.board, meter, found);
  } else {
    const std::vector<uint64_t> unblocked =
        UnblockedColumns(WithQueensAsBlocks(listing.board));
    Search(RowBoard(unblocked), meter,
           [&](const RowBoard& solved) { return found(solved.columns()); });
  }
  meter.Finish();
  return status;
}

}  // namespace

StreamEnd RunListing(const Listing& listing, Run& run) {
  if (listing.method != Method::kFrontier) return {ListOneByOne(listing, run)};
  Board blocks = WithQueensAsBlocks(listing.board);
  // The least of a class starts in the left half, or its mirror image is less.
  for (size_t column = (blocks.size() + 1) / 2;
       listing.unique && column < blocks.size(); ++column)
    blocks.at(0, column) = Cell::kBlocked;
  const std::vector<uint64_t> unblocked = UnblockedColumns(blocks);
  Roots roots(blocks, unblocked, listing.isa);
  return RunOrderedStream({.threads = listing.threads,
                           .greatest_scale = Frontier::kMaxRoots,
                           .new_piece =
                               [&] {
                                 return std::make_unique<RootsPiece>(
                                     listing, unblocked, roots, run);
                               }},
                          run.stop);
}

}  // namespace bitsolve::queens

#include "bitsolve/bitboard/words/climb.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace bitsolve::words {
namespace {

// The heat at the start and the end of a climb, as found best on 4x4 boards.
constexpr double kHot = 0.7;
constexpr double kCold = 0.3;

// Image 0 is the board. Bit 0 mirrors the columns, bit 1 the rows, and bit 2
// swaps the two.
Board ImageOf(const Board& board, int image) {
  Board turned = board;
  for (size_t cell = 0; cell < board.tiles.size(); ++cell) {
    size_t row = cell / board.columns;
    size_t column = cell % board.columns;
    if ((image & 1) != 0) column = board.columns - 1 - column;
    if ((image & 2) != 0) row = board.rows - 1 - row;
    if ((image & 4) != 0) std::swap(row, column);
    turned.tiles[cell] = board.tiles[row * board.columns + column];
  }
  return turned;
}

void Mutate(Board& board, const TileBag& bag, Random& random) {
  const auto any_cell = [&]() -> Tile& {
    return board.tiles[random.Below(board.tiles.size())];
  };
  do {
    Tile& cell = any_cell();
    if (random.Below(2) == 0) {
      cell = bag.tiles[random.Below(bag.tiles.size())];
    } else {
      std::swap(cell, any_cell());
    }
  } while (random.Below(4) == 0);
}

}  // namespace

void BestBoards::Offer(uint64_t points, const Board& board) {
  if (entries_.size() == capacity_ && points < entries_.back().points) return;
  Entry entry = {points, board};
  for (int image = 1; image < (board.rows == board.columns ? 8 : 4); ++image) {
    Board turned = ImageOf(board, image);
    if (turned.tiles < entry.board.tiles) entry.board = std::move(turned);
  }
  const auto better = [](const Entry& a, const Entry& b) {
    return std::tie(b.points, a.board.tiles) <
           std::tie(a.points, b.board.tiles);
  };
  const auto place = std::ranges::lower_bound(entries_, entry, better);
  if (place != entries_.end() && place->board.tiles == entry.board.tiles)
    return;
  entries_.insert(place, std::move(entry));
  if (entries_.size() > capacity_) entries_.pop_back();
}

TileBag::TileBag(const WordList& list, bool plain_q) {
  std::array<size_t, WordList::kMaxLetters> uses{};
  size_t total = 0;
  for (size_t i = 0; i < list.size(); total += list[i++].size()) {
    for (const char letter : list[i]) ++uses[static_cast<uint8_t>(letter)];
  }
  for (size_t letter = 0; letter < list.alphabet().size(); ++letter) {
    const std::string text =
        list.alphabet().TextOf(std::string(1, static_cast<char>(letter)));
    auto tile = static_cast<Tile>(text == "q" && !plain_q ? kQu : text[0]);
    if (text.size() > 1) {
      tile = static_cast<Tile>(kFirstOtherTile + others.size());
      others.push_back(text);
    }
    tiles.insert(tiles.end(),
                 1 + 1000 * uses[letter] / std::max<size_t>(total, 1), tile);
  }
}

bool Climb(Size size, const TileBag& bag, Random random, ScoreBoard score,
           BestBoards& best) {
  Board board = {size.rows, size.columns, {}, bag.others};
  while (board.tiles.size() < size.rows * size.columns)
    board.tiles.push_back(bag.tiles[random.Below(bag.tiles.size())]);
  double points = 0;
  Board changed = board;
  BoardJob job = {&changed};
  const auto cells = static_cast<double>(board.tiles.size());
  const auto rounds = static_cast<int>(100 * cells * std::min(cells, 25.0));
  for (int round = 0; round < rounds; ++round) {
    changed.tiles = board.tiles;
    Mutate(changed, bag, random);
    if (changed.tiles == board.tiles && round > 0) continue;
    if (!score(job)) return false;
    best.Offer(job.score.points, changed);
    // The usual loss that passes, as a part of the score. One cell matters less
    // on a larger board.
    const double heat = (kHot + (kCold - kHot) * round / rounds) / cells;
    const double chance =
        static_cast<double>(1 + random.Below(1 << 20)) / (1 << 20);
    if (static_cast<double>(job.score.points) <
        points * (1 + heat * std::log(chance)))
      continue;
    board.tiles = changed.tiles;
    points = static_cast<double>(job.score.points);
  }
  return true;
}

}  // namespace bitsolve::words

#include "bitsolve/bitboard/words/trie_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "bitsolve/core/bits.h"

namespace bitsolve::words {
namespace {

// `Letters` is a set of the alphabet's letters.
template <class Letters>
class PruningSearch final : public TrieSearch {
 public:
  explicit PruningSearch(const Trie& trie)
      : trie_(trie), parents_(trie.nodes().size()) {
    nodes_.reserve(parents_.size());
    for (uint32_t node = 0; node < parents_.size(); ++node) {
      const Node& added = nodes_.emplace_back(Fresh(node));
      std::fill_n(parents_.begin() + trie.nodes()[node].first_child,
                  std::popcount(added.letters), node);
    }
  }

  void Start(const Field& field, bool paths) override {
    for (const uint32_t node : changed_) nodes_[node] = Fresh(node);
    changed_.clear();
    field_ = &field;
    paths_ = paths;
    counted_letters_ = false;
    visits_ = counted_visits_ = 0;
    steps_ = {};
    std::ranges::copy(field.steps(), steps_.begin());
    cells_.assign(field.places(), kClosed);
    around_.assign(field.places(), 0);
    field.ForEachTile([&](uint32_t place, absl::string_view spelling) {
      cells_[place] = static_cast<uint8_t>(
          spelling[0] | (spelling.size() > 1 ? kSeveralLetters : 0));
      for (const uint32_t step : steps_)
        around_[place + step] |= step == 0 ? 0 : Letters{1} << spelling[0];
    });
  }

  void SearchRow(size_t row, std::vector<TrieFind>& finds,
                 Meter& meter) override {
    finds_ = &finds;
    meter_ = &meter;
    for (size_t column = 0;
         column < field_->board().columns && !meter.gave_up(); ++column) {
      const uint32_t place = field_->PlaceOf(row, column);
      const uint32_t node = Opens(nodes_[0].live, place) ? Follow(0, place) : 0;
      if (node != 0 && field_->straight()) {
        GoStraight(node, place);
      } else if (node != 0) {
        Extend(node, place, 0);
      }
    }
    CountVisits();
  }

  void Retire(uint32_t node) override {
    nodes_[node].first_child &= ~kUnfound;
    changed_.push_back(node);
    while (node != 0 && nodes_[node].live == 0 &&
           (nodes_[node].first_child & kUnfound) == 0) {
      const uint32_t child = std::exchange(node, parents_[node]);
      Letters letters = nodes_[node].letters;
      for (uint32_t c = nodes_[node].first_child & ~kUnfound; c < child; ++c)
        letters = WithoutLowestBit(letters);
      nodes_[node].live &= ~LowestBit(letters);
      changed_.push_back(node);
    }
  }

 private:
  static constexpr uint32_t kUnfound = uint32_t{1} << 31;
  static constexpr uint8_t kLetter = 0x3f;
  static constexpr uint8_t kClosed =
      0x40;  // The border, a hole, or in the path.
  static constexpr uint8_t kSeveralLetters = 0x80;
  static constexpr uint64_t kVisitsPerCheck = 1 << 14;

  struct Node {
    Letters live;  // Those below which a word is still to be found.
    Letters letters;
    uint32_t first_child;  // And kUnfound, if this is such a word.
  };

  Node Fresh(uint32_t node) const {
    const auto letters = static_cast<Letters>(trie_.Letters(node));
    return {
        letters, letters,
        trie_.nodes()[node].first_child | (trie_.IsWord(node) ? kUnfound : 0)};
  }

  // Whether a cell is open, and starts with one of the letters.
  bool Opens(uint64_t letters, uint32_t place) const {
    const uint32_t cell = cells_[place];
    return (letters >> (cell & kLetter) & ~(cell >> 6) & 1) != 0;
  }

  static uint32_t Child(const Node& node, uint32_t letter) {
    return (node.first_child & ~kUnfound) +
           static_cast<uint32_t>(
               std::popcount(node.letters & ((Letters{1} << letter) - 1)));
  }

  // The node after a cell that Opens, or 0 if its later letters lead nowhere.
  uint32_t Follow(uint32_t node, uint32_t place) const {
    node = Child(nodes_[node], cells_[place] & kLetter);
    if ((cells_[place] & kSeveralLetters) == 0) [[likely]]
      return node;
    for (const char letter : field_->SpellingAt(place).substr(1)) {
      if ((nodes_[node].live >> letter & 1) == 0) return 0;
      node = Child(nodes_[node], static_cast<uint8_t>(letter));
    }
    return node;
  }

  void Extend(uint32_t node, uint32_t place, size_t depth) {
    path_[depth] = place;
    if ((nodes_[node].first_child & kUnfound) != 0) [[unlikely]]
      Found(node, depth);
    if (++visits_ % kVisitsPerCheck == 0) [[unlikely]]
      Check();
    cells_[place] ^= kClosed;
    // The moves are sifted without a branch for each: those that the trie has,
    // then those that end a word or can go on from there.
    uint32_t moves = 0;
    const uint64_t live = meter_->gave_up() ? 0 : nodes_[node].live;
    for (size_t i = 0; i < steps_.size(); ++i)
      moves |= uint32_t{Opens(live, place + steps_[i])} << i;
    std::array<std::pair<uint32_t, uint32_t>, 8> next;
    size_t count = 0;
    for (const int i : Members(moves)) {
      const uint32_t to = place + steps_[static_cast<size_t>(i)];
      const uint32_t child = Follow(node, to);
      next[count] = {child, to};
      count += (child != 0) & (((nodes_[child].live & around_[to]) |
                                (nodes_[child].first_child & kUnfound)) != 0);
    }
    for (size_t i = 0; i < count; ++i)
      Extend(next[i].first, next[i].second, depth + 1);
    cells_[place] ^= kClosed;
  }

  void GoStraight(uint32_t first, uint32_t start) {
    for (const uint32_t step : steps_) {
      uint32_t place = start;
      for (uint32_t node = first, depth = 0; node != 0; ++depth) {
        path_[depth] = place;
        if ((nodes_[node].first_child & kUnfound) != 0) Found(node, depth);
        if (++visits_ % kVisitsPerCheck == 0) Check();
        place += step;
        node = Opens(nodes_[node].live, place) ? Follow(node, place) : 0;
      }
    }
  }

  void Found(uint32_t node, size_t depth) {
    TrieFind& find = finds_->emplace_back(TrieFind{node, {}});
    for (size_t i = 0; paths_ && i <= depth; ++i)
      find.path.push_back(field_->CellOf(path_[i]));
    Retire(node);
  }

  void CountVisits() {
    meter_->AddNodes(visits_ - std::exchange(counted_visits_, visits_));
  }

  // A board of few letters has countless paths, which a word that it can't make
  // would keep alive. So a search that drags on drops those words.
  void Check() {
    CountVisits();
    if (!meter_->Check() || visits_ < 4 * nodes_.size() ||
        std::exchange(counted_letters_, true))
      return;
    Field::LetterCounts counts = field_->CountLetters();
    DropWordsBeyond(0, counts);
  }

  void DropWordsBeyond(uint32_t node, Field::LetterCounts& counts) {
    const Node before = nodes_[node];
    for (const int letter : Members(before.live)) {
      uint32_t& count = counts[static_cast<size_t>(letter)];
      if (count == 0) {
        nodes_[node].live &= ~(Letters{1} << letter);
        continue;
      }
      --count;
      DropWordsBeyond(Child(before, static_cast<uint32_t>(letter)), counts);
      ++count;
    }
    if (nodes_[node].live == before.live) return;
    changed_.push_back(node);
    if ((nodes_[node].first_child & kUnfound) == 0) Retire(node);
  }

  const Trie& trie_;
  std::vector<Node> nodes_;
  std::vector<uint32_t> parents_;
  std::vector<uint32_t> changed_;  // The nodes to restore for the next board.

  const Field* field_ = nullptr;
  bool paths_ = false;
  bool counted_letters_ = false;
  uint64_t visits_ = 0;
  uint64_t counted_visits_ = 0;
  std::array<uint32_t, 8> steps_{};  // A spare one stays put, on a closed cell.
  std::vector<uint8_t> cells_;       // By place: its first letter, and flags.
  std::vector<Letters> around_;  // By place: the first letters one step away.
  std::array<uint32_t, Trie::kMaxLength> path_{};
  std::vector<TrieFind>* finds_ = nullptr;
  Meter* meter_ = nullptr;
};

}  // namespace

std::unique_ptr<TrieSearch> NewTrieSearch(const Trie& trie, size_t letters) {
  if (letters <= 32) return std::make_unique<PruningSearch<uint32_t>>(trie);
  return std::make_unique<PruningSearch<uint64_t>>(trie);
}

}  // namespace bitsolve::words

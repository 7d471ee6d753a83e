#include "bitsolve/bitboard/permute/successor.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <string>
#include <vector>

namespace bitsolve::permute {
namespace {

// The last tiles of a line come from a table of their orders, so the general
// step is taken only once for up to 120 lines.
constexpr size_t kTail = 5;
constexpr size_t kChunk = 16;  // Copies are whole chunks, past a line's end.

// A line's last tiles, as places among them when they are sorted.
struct Ending {
  std::array<uint8_t, kTail> places;
  size_t length;
};

// Bit i of `repeats` says that the sorted tile i + 1 is like tile i. With
// `any_length`, each order comes after those of its starts that are new.
std::vector<Ending> EndingsOf(size_t tail, size_t repeats, bool any_length) {
  std::vector<size_t> order(tail);
  for (size_t i = 1; i < tail; ++i)
    order[i] = (repeats >> (i - 1) & 1) != 0 ? order[i - 1] : i;
  if (tail == 0) return std::vector<Ending>(any_length ? 0 : 1);
  std::vector<Ending> endings;
  do {
    size_t shared = 0;
    while (!endings.empty() && endings.back().places[shared] == order[shared])
      ++shared;
    Ending ending = {{}, any_length ? shared + 1 : tail};
    for (size_t i = 0; i < tail; ++i)
      ending.places.at(i) = static_cast<uint8_t>(order[i]);
    for (; ending.length <= tail; ++ending.length) endings.push_back(ending);
  } while (std::next_permutation(order.begin(), order.end()));
  return endings;
}

class Lister {
 public:
  Lister(std::string sorted, bool any_length, Meter& meter, LineOutput& out)
      : size_(sorted.size()),
        head_(size_ - std::min(size_, kTail)),
        any_length_(any_length),
        tiles_(std::move(sorted.append(kChunk, '\0'))),
        block_(LineOutput::kBlockBytes + 326 * (size_ + 1) + kChunk, '\0'),
        meter_(meter),
        out_(out) {}

  void Run() {
    char* const first = tiles_.data();
    for (size_t kept = 0; AddStarts(kept) && AddEndings();) {
      // The next head is the successor of this head's last order.
      std::reverse(first + head_, first + size_);
      kept = static_cast<size_t>(
          std::make_reverse_iterator(first) -
          std::is_sorted_until(std::make_reverse_iterator(first + size_),
                               std::make_reverse_iterator(first)));
      if (kept-- == 0) {
        Flush();
        return;
      }
      std::next_permutation(first + kept, first + size_);
    }
  }

 private:
  void CopyHead(char* line, size_t length) const {
    const char* const from = tiles_.data();
    for (size_t i = 0; i < length; i += kChunk)
      std::memcpy(line + i, from + i, kChunk);
  }

  // The starts of the head that are longer than what it `kept` of the last.
  bool AddStarts(size_t kept) {
    for (size_t length = kept + 1; any_length_ && length <= head_; ++length) {
      CopyHead(&block_[bytes_], length);
      bytes_ += length + 1;
      block_[bytes_ - 1] = '\n';
      ++lines_;
      if (bytes_ >= LineOutput::kBlockBytes && !Flush()) return false;
    }
    return true;
  }

  bool AddEndings() {
    std::array<char, kTail> tail{};
    std::copy_n(&tiles_[head_], kTail, tail.begin());
    size_t repeats = 0;
    for (size_t i = 1; i < size_ - head_; ++i)
      repeats |= (tail[i] == tail[i - 1] ? size_t{1} : 0) << (i - 1);
    std::vector<Ending>& endings = endings_[repeats];
    if (endings.empty())
      endings = EndingsOf(size_ - head_, repeats, any_length_);
    const size_t head = head_;
    char* line = &block_[bytes_];
    for (const Ending ending : endings) {
      CopyHead(line, head);
      line += head;
      for (size_t i = 0; i < kTail; ++i) line[i] = tail[ending.places[i]];
      line += ending.length;
      *line++ = '\n';
    }
    bytes_ = static_cast<size_t>(line - block_.data());
    lines_ += endings.size();
    return bytes_ < LineOutput::kBlockBytes || Flush();
  }

  bool Flush() {
    meter_.AddNodes(lines_);
    return out_.AddBlock({block_.data(), std::exchange(bytes_, 0)},
                         std::exchange(lines_, 0));
  }

  size_t size_;
  size_t head_;
  bool any_length_;
  std::string tiles_;  // The head in its order, and then the tail sorted.
  std::string block_;  // With room for the 325 starts of five tiles' orders.
  size_t bytes_ = 0;
  size_t lines_ = 0;
  std::array<std::vector<Ending>, 1 << (kTail - 1)> endings_;  // By repeats.
  Meter& meter_;
  LineOutput& out_;
};

}  // namespace

bool AreBytes(const Tiles& tiles) {
  return std::ranges::all_of(tiles.kinds, [](const Tiles::Kind& kind) {
    return kind.text.size() == 1;
  });
}

void ListBySuccessor(const Tiles& tiles, bool any_length, Meter& meter,
                     LineOutput& out) {
  std::string sorted;
  for (const Tiles::Kind& kind : tiles.kinds)
    sorted.append(kind.copies, kind.text[0]);
  Lister(std::move(sorted), any_length, meter, out).Run();
}

}  // namespace bitsolve::permute

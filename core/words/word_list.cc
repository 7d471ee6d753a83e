#include "bitsolve/core/words/word_list.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::words {

// Numbers letters as it meets them, from a to z first, and renumbers at the
// end.
class WordList::Reader {
 public:
  Reader(const ListRules& rules, WordList& list)
      : rules_(rules), list_(list), met_(rules.fold_accents) {
    for (char c = 'a'; c <= 'z'; ++c) met_.Add({&c, 1});
    if (rules.only_for == nullptr) {
      on_board_.set();
    } else {
      NoteBoardLetters(*rules.only_for);
    }
    for (size_t i = 0; i < kAscii; ++i)
      ascii_on_board_ |= on_board_[i] ? uint32_t{1} << i : 0;
  }

  absl::Status ReadLines(absl::string_view text) {
    for (uint64_t line = 1; !text.empty(); ++line) {
      size_t length = ReadAsciiWord(text);
      if (length == 0) {
        const auto ends = [](char c) { return c == '\n' || c == '\r'; };
        length = static_cast<size_t>(std::ranges::find_if(text, ends) -
                                     text.begin());
        if (!ReadEntry(FirstField(text.substr(0, length)))) {
          return absl::InvalidArgumentError(
              absl::StrFormat("line %d is not UTF-8 text", line));
        }
      }
      text.remove_prefix(length);
      if (!absl::ConsumePrefix(&text, "\r\n"))
        text.remove_prefix(text.empty() ? 0 : 1);
    }
    return absl::OkStatus();
  }

  absl::Status Finish() {
    std::array<size_t, Alphabet::kMaxLetters> uses{};
    for (const char letter : list_.spellings_)
      ++uses[static_cast<uint8_t>(letter)];
    std::vector<uint8_t> order;
    for (size_t letter = 0; letter < met_.size(); ++letter) {
      if (uses[letter] > 0) order.push_back(static_cast<uint8_t>(letter));
    }
    if (order.size() > kMaxLetters || full_) {
      return absl::InvalidArgumentError(
          absl::StrFormat("the words use more than %d different letters; "
                          "--fold-accents may leave fewer",
                          kMaxLetters));
    }
    // The common ones keep their order, so that a sorted list stays sorted.
    std::ranges::stable_sort(order, std::greater(),
                             [&](uint8_t letter) { return uses[letter]; });
    std::ranges::sort(
        std::span(order).first(std::min(order.size(), kCommonLetters)));
    std::array<char, Alphabet::kMaxLetters> renumbered{};
    for (const uint8_t letter : order) {
      renumbered[letter] = static_cast<char>(*list_.alphabet_.Add(
          met_.TextOf(std::string(1, static_cast<char>(letter)))));
    }
    for (char& letter : list_.spellings_)
      letter = renumbered[static_cast<uint8_t>(letter)];

    auto& words = list_.words_;
    const auto view = [&](Span word) { return list_.View(word); };
    if (std::ranges::adjacent_find(words, std::greater_equal(), view) !=
        words.end()) {
      std::ranges::stable_sort(words, {}, view);
      const auto duplicates = std::unique(
          words.begin(), words.end(),
          [&](const auto& a, const auto& b) { return view(a) == view(b); });
      list_.counts_.duplicates = static_cast<size_t>(words.end() - duplicates);
      words.erase(duplicates, words.end());
    }
    list_.counts_.words = words.size();
    return absl::OkStatus();
  }

 private:
  static constexpr size_t kAscii = 26;

  static absl::string_view FirstField(absl::string_view line) {
    line = absl::StripAsciiWhitespace(absl::StripPrefix(line, "\ufeff"));
    line =
        absl::StripAsciiWhitespace(line.substr(0, line.find_first_of(",;\t#")));
    const bool quoted = line.size() > 1 && line.front() == line.back() &&
                        (line[0] == '"' || line[0] == '\'');
    return quoted ? line.substr(1, line.size() - 2) : line;
  }

  void NoteBoardLetters(const Board& board) {
    std::vector<bool> seen(kFirstOtherTile + board.others.size());
    for (const Tile tile : board.tiles) {
      if (seen[tile]) continue;
      seen[tile] = true;
      const std::string text =
          Normalize(board.TextOf(tile), rules_.fold_accents).value_or("");
      for (const absl::string_view letter : SplitLetters(text)) {
        if (const auto number = met_.Add(letter); number.has_value())
          on_board_.set(*number);
      }
    }
  }

  // The usual line, at speed. Returns its length, or 0 if it is any other.
  size_t ReadAsciiWord(absl::string_view text) {
    const auto number = [](char c) {
      return static_cast<uint8_t>((c | 0x20) - 'a');
    };
    uint32_t letters = 0;
    size_t length = 0;
    for (; length < text.size() && number(text[length]) < kAscii; ++length)
      letters |= uint32_t{1} << number(text[length]);
    const absl::string_view rest = text.substr(length);
    // Nearly a third of a system's list.
    if (length > 0 && absl::StartsWith(rest, "'s\n")) {
      ++list_.counts_.not_letters;
      return length + 2;
    }
    if (length == 0 || !(rest.empty() || rest[0] == '\n' || rest[0] == '\r'))
      return 0;
    if (Admit(text[0] < 'a', length, (letters & ~ascii_on_board_) == 0)) {
      std::ranges::transform(text.substr(0, length), Append(length), number);
    }
    return length;
  }

  // Returns whether the entry is UTF-8.
  bool ReadEntry(absl::string_view entry) {
    const std::optional<std::string> word =
        Normalize(entry, rules_.fold_accents);
    if (!word.has_value() || absl::StrContains(entry, '\0')) return false;
    const std::vector<absl::string_view> letters = SplitLetters(*word);
    if (!std::ranges::all_of(letters, IsAlphabetic))
      ++list_.counts_.not_letters;
    if (letters.empty() || !std::ranges::all_of(letters, IsAlphabetic))
      return true;
    std::string spelling;
    bool on_board = true;
    for (const absl::string_view letter : letters) {
      const std::optional<uint8_t> number = met_.Add(letter);
      full_ = full_ || !number.has_value();
      spelling += static_cast<char>(number.value_or(0));
      on_board = on_board && on_board_[number.value_or(0)];
    }
    if (Admit(StartsWithCapital(entry), letters.size(), on_board))
      std::ranges::copy(spelling, Append(spelling.size()));
    return true;
  }

  bool Admit(bool capital, size_t length, bool on_board) {
    ListCounts& counts = list_.counts_;
    uint64_t* const reason = capital && rules_.skip_names ? &counts.names
                             : length < rules_.min_length ? &counts.too_short
                             : !on_board                  ? &counts.off_board
                                                          : nullptr;
    if (reason != nullptr) ++*reason;
    return reason == nullptr;
  }

  char* Append(size_t length) {
    const size_t begin = list_.spellings_.size();
    list_.words_.push_back(
        {static_cast<uint32_t>(begin), static_cast<uint32_t>(length)});
    list_.spellings_.resize(begin + length);
    return &list_.spellings_[begin];
  }

  const ListRules& rules_;
  WordList& list_;
  Alphabet met_;
  bool full_ = false;
  std::bitset<Alphabet::kMaxLetters> on_board_;
  uint32_t ascii_on_board_ = 0;
};

absl::StatusOr<WordList> WordList::Read(absl::string_view text,
                                        const ListRules& rules) {
  if (text.size() > kMaxBytes) {
    return absl::InvalidArgumentError(
        absl::StrFormat("a word list may have %d MiB", kMaxBytes >> 20));
  }
  std::string lines;
  const absl::string_view bare = absl::StripAsciiWhitespace(text);
  if (std::ranges::none_of(bare,
                           [](char c) { return c == '\n' || c == '\r'; }) ||
      absl::StartsWith(bare, "[")) {
    for (const absl::string_view word : absl::StrSplit(
             bare, absl::ByAnyChar(" \t\r\n,;[]"), absl::SkipEmpty())) {
      absl::StrAppend(&lines, word, "\n");
    }
    text = lines;
  }
  WordList list(rules.fold_accents);
  list.spellings_.reserve(text.size());
  Reader reader(rules, list);
  absl::Status status = reader.ReadLines(text);
  if (status.ok()) status = reader.Finish();
  if (!status.ok()) return status;
  const ListCounts& counts = list.counts_;
  if (counts.words + counts.too_short + counts.off_board == 0) {
    return absl::InvalidArgumentError(
        "it holds no word; a list has one word a line");
  }
  return list;
}

}  // namespace bitsolve::words

// The workloads of Boggle, word search and telephone words.
#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/boggle.h"
#include "bitsolve/api/phone.h"
#include "bitsolve/api/wordsearch.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/bench/workload.h"
#include "bitsolve/core/random.h"
#include "bitsolve/core/words/drawing.h"

namespace bitsolve::bench {
namespace {

using words::Board;
using words::Dictionary;

// Each about as often as in English.
constexpr Text kVowels = "aaaeeeeeiiiooouy";
constexpr Text kConsonants = "bccdddfgghhjklllmmnnnnpprrrrsssssttttvwxz";

char Pick(Random& random, Text letters) {
  return letters[random.Below(letters.size())];
}

// Made-up stems with English endings, so that the trie is like a real one's.
std::string MadeUpWords() {
  constexpr std::array kEndings = {"",    "s",   "ed", "er",
                                   "ers", "ing", "ly", "ness"};
  Random random(1, 0);
  std::set<std::string> words;
  while (words.size() < 100'000) {
    std::string stem;
    bool vowel = random.Below(4) == 0;
    for (const size_t length = 3 + random.Below(4) + random.Below(5);
         stem.size() < length;) {
      stem += Pick(random, vowel ? kVowels : kConsonants);
      vowel = random.Below(5) > 0 ? !vowel : vowel;
    }
    for (const char* ending : kEndings) {
      if (random.Below(4) == 0) words.insert(stem + ending);
    }
  }
  return absl::StrJoin(words, "\n") + "\n";
}

// The first file has `lines` of letters, and the second the word list.
std::function<Files()> Letters(size_t lines, size_t length) {
  return [=] {
    Random random(2, length);
    Files files = {"", MadeUpWords()};
    for (size_t i = 1; i <= lines * length; ++i) {
      files.input += Pick(random, random.Below(5) < 2 ? kVowels : kConsonants);
      if (i % length == 0) files.input += '\n';
    }
    return files;
  };
}

std::string WordLines(const words::Words& found) {
  std::string lines;
  for (const words::FoundWord& word : found.words)
    lines.append(word.word).push_back('\n');
  return lines;
}

Workload Scoring(const std::string& name, const std::string& what, Size size,
                 std::function<Files()> make) {
  return {.name = "boggle-score-" + name,
          .title = "Score " + what,
          .size = size,
          .command = "boggle score {} --dict {2}",
          .make = std::move(make),
          .prepare = [](const Files& files) -> Call {
            std::vector<Board> boards;
            for (const Text line : LinesOf(files.input))
              boards.push_back(words::ParseBoard(line).value());
            return
                [boards, dictionary = Dictionary::Read(files.second).value()](
                    const Options& options,
                    const Sink&) -> absl::StatusOr<Result> {
                  std::vector<words::Score> scores(boards.size());
                  const auto stats =
                      boggle::ScoreAll(dictionary, boards, scores, options);
                  if (!stats.ok()) return stats.status();
                  return Result{*stats, [scores = std::move(scores)] {
                                  std::string lines;
                                  for (const words::Score score : scores)
                                    absl::StrAppend(&lines, score.points, " ",
                                                    score.words, "\n");
                                  return lines;
                                }};
                };
          },
          .reference = "trie",
          .threads = size == Size::kTenfold};
}

Workload ScoringRandom(size_t count, size_t side, Size size) {
  const std::string shape = absl::StrCat(side, "x", side);
  return Scoring(absl::StrCat(shape, "-", count),
                 absl::StrCat(count, " random ", shape, " boards"), size,
                 Letters(count, side * side));
}

// All the words of one board, in Boggle or in a word search.
Workload Finding(bool boggle, size_t side, Size size) {
  const std::string shape = absl::StrCat(side, "x", side);
  return {
      .name = (boggle ? "boggle-solve-" : "wordsearch-list-") + shape,
      .title = absl::StrCat("List the words of one ", shape,
                            boggle ? " board" : " grid"),
      .size = size,
      .command = boggle ? "boggle solve {} --dict {2}"
                        : "wordsearch list {} --dict {2}",
      .make = Letters(side, side),
      .prepare = [boggle](const Files& files) -> Call {
        return
            [boggle,
             board = words::ParseBoard(files.input, {.boggle = boggle}).value(),
             dictionary = Dictionary::Read(files.second).value()](
                const Options& options, const Sink&) {
              return Formatted(words::FindAll(dictionary, board,
                                              boggle ? words::Moves::kEight
                                                     : words::Moves::kFour,
                                              false, options),
                               WordLines);
            };
      },
      .reference = "single",
      .threads = size == Size::kTenfold};
}

// A word that is nearly there many times over.
Workload Seeking(size_t side, Size size) {
  const std::string word = std::string(9, 'a') + "ba";
  return {.name = absl::StrCat("wordsearch-solve-", side, "x", side),
          .title = absl::StrCat("Look for ", word, " in a ", side, "x", side,
                                " grid of a"),
          .size = size,
          .command = "wordsearch solve {} " + word,
          .make =
              [side] {
                return Files{absl::StrJoin(
                    std::vector(side, std::string(side, 'a')), "\n")};
              },
          .prepare = [word](const Files& files) -> Call {
            return [word, grid = wordsearch::ParseGrid(files.input).value()](
                       const Options& options, const Sink&) {
              return Formatted(
                  wordsearch::Solve(grid, {&word, 1}, words::Moves::kFour,
                                    false, options),
                  [](const words::Words& found) {
                    return found.words.at(0).word + (found.words[0].path.empty()
                                                         ? " none\n"
                                                         : " found\n");
                  });
            };
          },
          .check = IsLine(word + " none")};
}

Workload Optimizing(uint64_t restarts, Size size) {
  return {
      .name = absl::StrCat("boggle-optimize-", restarts),
      .title =
          absl::StrCat("Anneal a 3x3 board, from ", restarts, " at random"),
      .size = size,
      .command = absl::StrCat(
          "boggle optimize 3x3 --dict {2} --seed 1 --restarts ", restarts),
      .make = Letters(0, 1),
      .prepare = [restarts](const Files& files) -> Call {
        return [restarts, dictionary = Dictionary::Read(files.second).value()](
                   Options options, const Sink&) {
          options.seed = 1;
          return Formatted(
              boggle::Optimize(dictionary,
                               {.size = {3, 3}, .restarts = restarts}, options),
              [](const boggle::Best& best) {
                return absl::StrCat(best.boards.at(0).points, " ",
                                    best.boards[0].board.ToString(), "\n");
              });
        };
      },
      .reference = "trie",
      .threads = size == Size::kTenfold};
}

Workload Dialling() {
  constexpr Text kDigits = "7273377";
  return {.name = "phone-words-7",
          .title = "List the words that 7 digits spell",
          .size = Size::kSmall,
          .command = absl::StrCat("phone list ", kDigits, " --dict {2}"),
          .make = Letters(0, 1),
          .prepare = [kDigits](const Files& files) -> Call {
            return
                [kDigits, dictionary = Dictionary::Read(files.second).value()](
                    const Options& options, const Sink& sink) {
                  return Written(
                      phone::ListText({kDigits, &dictionary}, sink, options));
                };
          },
          .reference = "naive"};
}

}  // namespace

void AddWords(const std::string& data, Workloads& all) {
  Workload& ladder = all.emplace_back(ScoringRandom(20, 4, Size::kSmall));
  ladder.ladder = {"naive", "single", "trie", "frontier"};
  ladder.reference = "naive";
  ladder.vectors = ladder.signature = true;
  all.emplace_back(ScoringRandom(20'000, 4, Size::kUsual)).vectors = true;
  all.insert(
      all.end(),
      {ScoringRandom(200'000, 4, Size::kTenfold),
       ScoringRandom(5000, 5, Size::kUsual), Finding(true, 4, Size::kSmall),
       Finding(true, 50, Size::kUsual), Finding(true, 160, Size::kTenfold),
       Optimizing(1, Size::kUsual), Optimizing(10, Size::kTenfold)});
  for (const std::string set :
       {"4x4-uniform-100k", "4x4-dice-50k", "4x4-good-10k", "5x5-dice-20k",
        "5x5-good-3k"}) {
    if (data.empty()) break;
    all.push_back(Scoring(
        set, absl::StrCat("the set ", set, ", with ENABLE2K"), Size::kTenfold,
        [=] {
          return Files{
              ReadFile(absl::StrCat(data, "/words/boards/", set, ".txt")),
              ReadFile(data + "/words/enable2k.txt")};
        }));
  }
  Workload& listing = all.emplace_back(Finding(false, 15, Size::kSmall));
  listing.ladder = {"naive", "single", "trie"};
  listing.signature = true;
  all.insert(all.end(), {Finding(false, 100, Size::kUsual),
                         Finding(false, 320, Size::kTenfold)});
  all.emplace_back(Seeking(10, Size::kSmall)).ladder = {"naive", "single"};
  all.insert(all.end(), {Seeking(1000, Size::kUsual),
                         Seeking(3200, Size::kTenfold), Dialling()});
}

}  // namespace bitsolve::bench

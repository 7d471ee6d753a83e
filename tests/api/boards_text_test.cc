// Boards as people write them, and the public sets of them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bitsolve/api/boggle.h"
#include "bitsolve/api/info.h"
#include "bitsolve/api/wordsearch.h"
#include "bitsolve/tests/support/data.h"

namespace bitsolve::words {
namespace {

using testing::HasSubstr;
using Text = absl::string_view;

// The board, or the message.
std::string Read(Text text, const BoardRules& rules = {}) {
  const absl::StatusOr<Board> board = ParseBoard(text, rules);
  return board.ok() ? board->ToString() : std::string(board.status().message());
}

// The notes, then the lines.
std::string Scores(const Dictionary& dictionary, Text text,
                   const BoardRules& rules = {}, const Options& options = {}) {
  std::string out;
  std::string notes;
  const Sink sink = {[&](Text lines) {
                       absl::StrAppend(&out, lines);
                       return absl::OkStatus();
                     },
                     [&](Text note) { absl::StrAppend(&notes, note, "\n"); }};
  EXPECT_TRUE(
      boggle::ScoreText(dictionary, SourceOf(text), rules, sink, options).ok());
  return notes + out;
}

TEST(BoardText, EveryFormIsTheSameBoard) {
  const Dictionary dictionary = *Dictionary::Read("quit\nbed\nbeq\n");
  for (const Text text :
       {"abcdeqtgi", "ABCDEQUTGI", "abc/deq/tgi", "abc/dequ/tgi", "abc deq tgi",
        "a b c d e qu t g i", "abc\r\ndeq\r\ntgi\r\n",
        "\xef\xbb\xbf\n\n3 3\nA  B  C \nD  E  Qu\nT  G  I\n\n",
        "3 3\nabcdeqtgi", "a,b,c,\nd,e,q,\nt,g,i,\n,,,\n",
        "\"a\";\"b\";\"c\"\n\"d\";\"e\";\"q\"\n\"t\";\"g\";\"i\"",
        "a\tb\tc\nd\te\tq\nt\tg\ti",
        R"([["a","b","c"],["d","e","q"],["t","g","i"]])",
        "board = [['A','B','C'],\n ['D','E','Qu'],\n ['T','G','I']]",
        R"(["abc", "deq", "tgi"])", "Board 1\nabc\ndeq\ntgi",
        "# mine\nMy best board ever\na b c\nd e q\nt g i",
        "+-+-+-+\n|a|b|c|\n+-+-+-+\n|d|e|q|\n+-+-+-+\n|t|g|i|\n+-+-+-+"}) {
    EXPECT_EQ(Read(text), "abc/deq/tgi") << text;
    EXPECT_EQ(Scores(dictionary, absl::StrCat(text, "\n\n", text)),
              "1 1\n1 1\n")
        << text;
  }
}

TEST(BoardText, ShapesTilesAndHoles) {
  EXPECT_EQ(Read("abcd"), "abcd");
  EXPECT_EQ(Read("perslatesind", {.size = Size{3, 4}}), "pers/late/sind");
  EXPECT_EQ(Read("th a/. É"), "th a/. é");
  EXPECT_EQ(Read("quiteasyx"), "qui/tea/syx");
  EXPECT_EQ(Read("abcdefghi", {.boggle = false}), "abcdefghi");
  EXPECT_EQ(Read("q1/2u", {.boggle = false}), "q1/2u");
}

TEST(BoardText, FaultsNameTheirPlace) {
  EXPECT_THAT(Read("perslatesind"),
              HasSubstr("line 1: 12 letters don't fill a square; give --size"));
  EXPECT_EQ(Read("abc\nde\nfgh"),
            "line 2: a row of 2 cells, where the first, on line 1, has 3");
  EXPECT_EQ(Read("abc\nd?f"), "line 2, column 2: '?' is not a tile");
  EXPECT_EQ(Read("3 3\nabc\ndef"),
            "line 2: a board of 2x3, where 3x3 was given");
  EXPECT_THAT(Read("my best board\na b c\nd e f"),
              HasSubstr("line 1 could be a title or a row"));
  EXPECT_EQ(Read("abc\nd\xe9"
                 "f"),
            "line 2 is not UTF-8 text");
  EXPECT_EQ(Read("ab\ncd\n\nef\ngh"), "there are several boards in it");
  EXPECT_THAT(Read(std::string(kMaxSide + 1, 'a'), {.boggle = false}),
              HasSubstr("limit of 4096"));
}

TEST(BoardText, ABatchAnswersEachRecordInOrder) {
  const Dictionary dictionary = *Dictionary::Read("cat\n");
  EXPECT_THAT(Scores(dictionary, "Boards,,\n,,\nc,a,t"),
              testing::StartsWith("line 1 could be a title"));
  EXPECT_EQ(Scores(dictionary, "cat"), "1 1\n");
  EXPECT_THAT(Scores(dictionary,
                     "catxxxxxx\ncatxxxxxxx\ncatxxxxxxx\nxxxxxxxxx\nca/"
                     "xt\nca\ntx\n\ncat1xxxxx\ncatxxxxxx"),
              testing::MatchesRegex(
                  "line 2: 10 letters.*\nline 3: .*\nline 9, column 4.*\n"
                  "1 1\ninvalid\ninvalid\n0 0\n1 1\n1 1\ninvalid\n1 1\n"));
}

class WordsData : public WithData {
 protected:
  Dictionary Enable() const {
    return *Dictionary::Read(Contents("words/enable2k.txt"));
  }

  // Without the header.
  std::vector<std::vector<std::string>> Table(const std::string& name) const {
    std::vector<std::vector<std::string>> rows;
    for (const Text line :
         absl::StrSplit(Contents(name), '\n', absl::SkipEmpty()))
      rows.emplace_back(absl::StrSplit(line, '\t'));
    rows.erase(rows.begin());
    return rows;
  }
};

TEST_F(WordsData, PublishedScores) {
  const Dictionary dictionary = Enable();
  std::string boards;
  std::string expected;
  for (const auto& row : Table("words/scores.tsv")) {
    absl::StrAppend(&boards, row[1], " ", row[2], "\n", row[0], "\n\n");
    absl::StrAppend(&expected, row[3], " ", row[4], "\n");
  }
  EXPECT_EQ(Scores(dictionary, boards, {}, {.engine = "trie"}), expected);
  for (const Isa isa : GetInfo().isas)
    EXPECT_EQ(Scores(dictionary, boards, {}, {.isa = isa}), expected);
}

TEST_F(WordsData, Totals) {
  const Dictionary dictionary = Enable();
  for (const auto& row : Table("words/boards/totals.tsv")) {
    std::istringstream lines(
        Scores(dictionary, Contents("words/boards/" + row[0])));
    uint64_t boards = 0;
    uint64_t total = 0;
    Score score;
    for (; lines >> score.points >> score.words; ++boards)
      total += score.points;
    EXPECT_EQ(absl::StrCat(boards, " ", total), row[1] + " " + row[2]);
  }
}

TEST_F(WordsData, Princeton) {
  const auto words_of = [&](const Dictionary& dictionary,
                            const std::string& name, const char* engine) {
    std::vector<std::string> words;
    const auto solved = boggle::Solve(
        dictionary,
        *ParseBoard(Contents("words/princeton/board-" + name + ".txt")), false,
        {.engine = engine});
    for (const FoundWord& found : solved->words) words.push_back(found.word);
    return words;
  };
  // QUQU up to sixteen QUs.
  EXPECT_EQ(words_of(*Dictionary::Read(
                         Contents("words/princeton/dictionary-16q.txt")),
                     "16q", "auto")
                .size(),
            15U);
  const Dictionary dictionary = Enable();
  EXPECT_THAT(words_of(dictionary, "q", "auto"), testing::Contains("question"));
  EXPECT_THAT(words_of(dictionary, "estrangers", "auto"),
              testing::Contains("estrangers"));
  for (const char* name :
       {"q", "estrangers", "antidisestablishmentarianisms"}) {
    EXPECT_EQ(words_of(dictionary, name, "auto"),
              words_of(dictionary, name, "naive"));
  }
}

TEST_F(WordsData, TheBestKnownSmallBoards) {
  EXPECT_EQ(boggle::Optimize(Enable(),
                             {.size = {3, 3}, .target = 545, .restarts = 50},
                             {.seed = 1})
                ->boards[0]
                .points,
            545U);
}

TEST_F(WordsData, ReportedWordSearches) {
  for (const auto& row : Table("other/reported.tsv")) {
    if (row[0] != "wordsearch") continue;
    const std::vector<std::string> input = absl::StrSplit(row[1], ' ');
    EXPECT_EQ(
        wordsearch::Solve(*wordsearch::ParseGrid(input[0]), {&input[1], 1})
            ->words[0]
            .path.empty(),
        row[2] == "false");
  }
}

TEST_F(WordsData, StraightWordSearches) {
  const auto cases = nlohmann::json::parse(
      Contents("words/exercism-word-search.json"))["cases"];
  ASSERT_EQ(cases.size(), 24U);
  for (const auto& example : cases) {
    const Board grid = *wordsearch::ParseGrid(example["input"]["grid"].dump());
    const auto cell = [&](const nlohmann::json& place) {
      return (place["row"].get<size_t>() - 1) * grid.columns +
             place["column"].get<size_t>() - 1;
    };
    const auto wanted =
        example["input"]["wordsToSearchFor"].get<std::vector<std::string>>();
    for (const char* engine : {"single", "trie", "naive"}) {
      const auto solved = wordsearch::Solve(grid, wanted, Moves::kStraight,
                                            false, {.engine = engine});
      for (const FoundWord& found : solved->words) {
        const auto& expected = example["expected"][found.word];
        ASSERT_EQ(found.path.empty(), expected.is_null()) << found.word;
        EXPECT_TRUE(expected.is_null() ||
                    (found.path.front() == cell(expected["start"]) &&
                     found.path.back() == cell(expected["end"])));
      }
    }
  }
}

}  // namespace
}  // namespace bitsolve::words

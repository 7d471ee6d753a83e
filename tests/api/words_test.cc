// The word engines against the naive one, and the rules that they share.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/boggle.h"
#include "bitsolve/api/info.h"
#include "bitsolve/api/wordsearch.h"
#include "bitsolve/core/random.h"
#include "bitsolve/core/words/letters.h"

namespace bitsolve::words {
namespace {

using absl::StatusCode;
using testing::ElementsAre;
using Text = absl::string_view;

std::vector<Options> FastEngines() {
  std::vector<Options> engines = {{.engine = "single"},
                                  {.engine = "trie", .threads = 3}};
  for (const Isa isa : GetInfo().isas)
    engines.push_back({.engine = "frontier", .isa = isa});
  return engines;
}

std::vector<std::string> WordsOf(const absl::StatusOr<Words>& found) {
  std::vector<std::string> words;
  for (const FoundWord& entry : found->words) words.push_back(entry.word);
  return words;
}

std::vector<std::string> Solved(Text list, Text board,
                                const ListRules& rules = {}) {
  return WordsOf(
      boggle::Solve(*Dictionary::Read(list, rules), *ParseBoard(board)));
}

void ExpectPathSpells(const Board& board, Moves moves, const FoundWord& found) {
  std::string spelled;
  std::set<std::pair<int, int>> steps;
  const auto columns = static_cast<int>(board.columns);
  for (size_t i = 0; i < found.path.size(); ++i) {
    spelled += board.TextOf(board.tiles.at(found.path[i]));
    const auto to = static_cast<int>(found.path[i]);
    const auto from = static_cast<int>(found.path[i == 0 ? 0 : i - 1]);
    if (i > 0)
      steps.emplace(to / columns - from / columns,
                    to % columns - from % columns);
  }
  EXPECT_EQ(spelled, found.word);
  EXPECT_EQ(std::set(found.path.begin(), found.path.end()).size(),
            found.path.size());
  EXPECT_TRUE(moves != Moves::kStraight || steps.size() <= 1);
  for (const auto& [down, right] : steps) {
    EXPECT_EQ(moves == Moves::kFour ? std::abs(down) + std::abs(right)
                                    : std::max(std::abs(down), std::abs(right)),
              1);
  }
}

// Random boards and lists over the first `letters` of a long alphabet. A few of
// them are common, so that there are words to find.
class RandomWords {
 public:
  explicit RandomWords(size_t letters)
      : letters_(letters), random_(letters, 0) {}

  std::string List(size_t count) {
    std::string list;
    for (size_t i = 0; i < letters_; ++i)
      absl::StrAppend(&list, alphabet_[i], "\n");
    while (count-- > 0) {
      for (size_t length = 1 + random_.Below(9); length > 0; --length)
        absl::StrAppend(&list, Letter());
      list += "\n";
    }
    return list;
  }

  Board NewBoard(size_t rows, size_t columns) {
    std::string text = absl::StrCat(rows, " ", columns, "\n");
    for (size_t cell = 0; cell < rows * columns; ++cell) {
      const size_t kind = columns == 1 ? 2 : random_.Below(25);
      absl::StrAppend(&text, kind == 0 ? "." : Letter(),
                      kind == 1 ? Letter() : "",
                      (cell + 1) % columns == 0 ? "\n" : " ");
    }
    return *ParseBoard(text);
  }

 private:
  Text Letter() {
    return alphabet_[random_.Below(random_.Below(4) == 0 ? letters_ : 4)];
  }

  std::vector<Text> alphabet_ = SplitLetters(
      "aequbcdfghijklmnoprstvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяéèêëñß");
  size_t letters_;
  Random random_;
};

Board Turned(const Board& board) {
  Board turned = {board.columns, board.rows, board.tiles, board.others};
  for (size_t cell = 0; cell < board.tiles.size(); ++cell) {
    turned.tiles[cell % board.columns * board.rows + board.rows - 1 -
                 cell / board.columns] = board.tiles[cell];
  }
  return turned;
}

Board Mirrored(Board board) {
  for (size_t row = 0; row < board.rows; ++row) {
    std::ranges::reverse(
        std::span(board.tiles).subspan(row * board.columns, board.columns));
  }
  return board;
}

void ExpectAllEnginesAgree(const Dictionary& dictionary, const Board& board,
                           Moves moves) {
  const auto naive =
      FindAll(dictionary, board, moves, true, {.engine = "naive"});
  Score expected = {0, naive->words.size()};
  for (const FoundWord& found : naive->words)
    expected.points += Points(SplitLetters(found.word).size());
  for (const Options& engine : FastEngines()) {
    SCOPED_TRACE(engine.engine + " " + board.ToString());
    const auto found = FindAll(dictionary, board, moves, true, engine);
    ASSERT_EQ(WordsOf(found), WordsOf(naive));
    for (size_t i = 0; i < found->words.size(); ++i) {
      ExpectPathSpells(board, moves, found->words[i]);
      EXPECT_TRUE(engine.engine == "single" ||
                  found->words[i].path == naive->words[i].path);
    }
    const std::vector boards = {board, Turned(board), Mirrored(board)};
    std::vector<Score> scores(boards.size());
    ASSERT_TRUE(boggle::ScoreAll(dictionary, boards, scores, engine).ok());
    EXPECT_THAT(scores,
                testing::Each(moves == Moves::kEight ? expected : scores[0]));
  }
}

class WordsAlphabet : public testing::TestWithParam<size_t> {};
INSTANTIATE_TEST_SUITE_P(Letters, WordsAlphabet,
                         testing::Values(5, 28, 29, 33, 64),
                         testing::PrintToStringParamName());

TEST_P(WordsAlphabet, AllEnginesFindWhatTheNaiveOneDoes) {
  RandomWords random(GetParam());
  const Dictionary dictionary =
      *Dictionary::Read(random.List(1200), {.min_length = 1});
  for (const auto& [rows, columns] : std::initializer_list<Size>{{1, 1},
                                                                 {17, 1},
                                                                 {3, 5},
                                                                 {4, 4},
                                                                 {5, 5},
                                                                 {5, 6},
                                                                 {4, 8},
                                                                 {3, 11},
                                                                 {7, 9},
                                                                 {8, 8},
                                                                 {5, 13}}) {
    for (const Moves moves : {Moves::kFour, Moves::kEight, Moves::kStraight}) {
      ExpectAllEnginesAgree(dictionary, random.NewBoard(rows, columns), moves);
    }
  }
}

TEST(Words, ALargeBoardGivesTheSamePathsOnAnyThreads) {
  RandomWords random(30);
  const Dictionary dictionary = *Dictionary::Read(random.List(300));
  const Board board = random.NewBoard(120, 110);
  ExpectAllEnginesAgree(dictionary, board, Moves::kEight);
  EXPECT_EQ(
      boggle::Solve(dictionary, board, false, {.threads = 3})->stats.threads,
      3);
}

TEST(Words, AListForOneBoardFindsTheSame) {
  RandomWords random(40);
  const std::string list = random.List(2000);
  for (int i = 0; i < 10; ++i) {
    const Board board = random.NewBoard(4, 4);
    const Dictionary narrow = *Dictionary::Read(list, {.only_for = &board});
    EXPECT_GT(narrow.counts().off_board, 0U);
    EXPECT_EQ(WordsOf(boggle::Solve(narrow, board)),
              WordsOf(boggle::Solve(*Dictionary::Read(list), board)));
  }
}

TEST(Words, ScoresStayRightWhenTheMarksWrapRound) {
  const Dictionary dictionary = *Dictionary::Read("cat\ndog\n");
  for (const size_t period : {254U, 255U, 256U, 65535U, 65536U}) {
    std::vector boards(2 * period + 1, *ParseBoard("dog"));
    boards.front() = boards[period] = boards.back() = *ParseBoard("cat");
    std::vector<Score> scores(boards.size());
    ASSERT_TRUE(
        boggle::ScoreAll(dictionary, boards, scores, {.threads = 1}).ok());
    EXPECT_EQ(std::ranges::count(scores, Score{1, 1}), std::ssize(scores));
  }
}

TEST(Words, ABoardOfOneLetterEnds) {
  std::string list;
  for (size_t length = 1; length <= 200; ++length)
    list += std::string(length, 'a') + "\n";
  for (const size_t side : {4U, 5U, 7U, 12U}) {
    const Board board = *ParseBoard(std::string(side * side, 'a'));
    // On a larger board, a word that fills it is a hard search in itself.
    const std::string longest = std::string(side * side + 1, 'a');
    const auto dictionary =
        Dictionary::Read(side < 6 ? list : list.substr(0, 230) + longest);
    EXPECT_EQ(boggle::Solve(*dictionary, board, false, {.isa = Isa::kPortable})
                  ->words.size(),
              side < 6 ? side * side - 2 : 18);
  }
}

TEST(WordSearch, TheTextbookExample) {
  const Board grid = *wordsearch::ParseGrid("ABCE/SFCS/ADEE");
  const std::vector<std::string> wanted = {"ABCCED", "see", "ABCB"};
  for (const EngineInfo& engine : Engines()) {
    const auto found = wordsearch::Solve(grid, wanted, Moves::kFour, false,
                                         {.engine = std::string(engine.name)});
    EXPECT_THAT(found->words[0].path, ElementsAre(0, 1, 2, 6, 10, 9));
    EXPECT_THAT(found->words[1].path, ElementsAre(7, 11, 10));
    EXPECT_THAT(found->words[2].path, ElementsAre());
  }
}

TEST(WordSearch, AHopelessWordTakesFewNodes) {
  const std::vector<std::string> wanted = {
      "AAAAAAAAAAAABAA", "AAAAAAAAAAAAAABC", std::string(37, 'A')};
  const auto found = wordsearch::Solve(
      *wordsearch::ParseGrid("AAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAAAA/CAAAAA"),
      wanted);
  EXPECT_EQ(found->stats.nodes, 0U);
  const auto apart = wordsearch::Solve(
      *wordsearch::ParseGrid("AAAAAB/AAAAAA/AAAAAA/AAAAAA/AAAAAA/CAAAAA"),
      std::span(wanted).subspan(1));
  EXPECT_EQ(apart->stats.nodes, 1U);
}

TEST(WordSearch, AWordOf100000LettersSnakesThrough) {
  Random random(1, 0);
  std::string word;
  std::string text;
  for (size_t row = 0; row < 400; ++row) {
    std::string line;
    for (size_t column = 0; column < 250; ++column)
      line += static_cast<char>('a' + random.Below(26));
    word += line;
    if (row % 2 == 1) std::ranges::reverse(line);
    text += line + "\n";
  }
  const Board grid = *wordsearch::ParseGrid(text);
  for (const EngineInfo& engine : Engines()) {
    const auto found = wordsearch::Solve(grid, {&word, 1}, Moves::kFour, false,
                                         {.engine = std::string(engine.name)});
    ExpectPathSpells(grid, Moves::kFour, found->words[0]);
  }
}

TEST(WordList, OrderCaseAndDuplicatesChangeNothing) {
  for (const Text list :
       {"cat\nact\n", "\ufeffACT\r\n\r\n Cat \r\ncat", "act\rcat\r", "cat, act",
        "[\n \"cat\",\n \"act\"\n]", "word;uses\n\"cat\";12\nact;3\n# tac\n"}) {
    EXPECT_THAT(Solved(list, "ca/tx"), ElementsAre("act", "cat")) << list;
  }
}

TEST(WordList, SaysWhatItLeftOut) {
  const ListCounts counts =
      Dictionary::Read("cat\ncat\nat\ncat's\nice cream\nx-ray\nParis\nÉmile\n",
                       {.skip_names = true})
          ->counts();
  EXPECT_EQ(std::tuple(counts.words, counts.duplicates, counts.too_short,
                       counts.not_letters, counts.names),
            std::tuple(1, 1, 1, 3, 2));
}

TEST(WordList, AccentsCountUnlessFolded) {
  const Text list = "été\nete\nE\u0301TA\n";
  EXPECT_THAT(Solved(list, "ÉT/E\u0301A"), ElementsAre("éta", "été"));
  EXPECT_THAT(Solved(list, "ET/EA"), ElementsAre("ete"));
  EXPECT_THAT(Solved(list, "ÉT/EA", {.fold_accents = true}),
              ElementsAre("eta", "ete"));
  EXPECT_THAT(Solved("φως\nmaß\n", "ΦΩΣ/MAß"), ElementsAre("maß", "φως"));
}

TEST(WordList, RefusesWhatItCannotHold) {
  const auto message = [](Text list) {
    return std::string(Dictionary::Read(list).status().message());
  };
  EXPECT_THAT(message("cat\ncaf\xe9\n"),
              testing::HasSubstr("line 2 is not UTF-8"));
  EXPECT_THAT(message("\n12\n"), testing::HasSubstr("no word"));
  EXPECT_THAT(message("abcdefghijklmnopqrstuvwxyz\nабвгдежзийклмнопрстуфхцчшщъы"
                      "ьэюяéèêëñßø\n"),
              testing::HasSubstr("64"));
}

TEST(Boggle, TheQuTileIsTwoLetters) {
  const Text list = "quit\nqat\ntiq\nquiet\n";
  EXPECT_THAT(Solved(list, "qi/at"), ElementsAre("quit"));
  EXPECT_THAT(WordsOf(boggle::Solve(*Dictionary::Read(list),
                                    *ParseBoard("qi/at", {.plain_q = true}))),
              ElementsAre("qat", "tiq"));
}

// A change that moves a node count changes the search, and must say why.
TEST(Words, NodeSignatures) {
  RandomWords random(8);
  const Dictionary dictionary = *Dictionary::Read(random.List(500));
  const Board board = random.NewBoard(4, 4);
  const auto nodes = [&](const Options& options) {
    return boggle::Solve(dictionary, board, false, options)->stats.nodes;
  };
  EXPECT_THAT(
      (std::vector{nodes({.engine = "naive"}), nodes({.engine = "single"}),
                   nodes({.engine = "trie"}), nodes({})}),
      ElementsAre(7068, 926, 353, 689));
  for (const Isa isa : GetInfo().isas)
    EXPECT_EQ(nodes({.isa = isa}), nodes({}));
}

TEST(BoggleOptimize, FindsTheBestOfABoardSmallEnoughToTryAll) {
  const Dictionary dictionary = *Dictionary::Read(
      "tea\neat\nate\nsea\nseat\neast\nteas\ntests\nasset\nstate\ntaste\nsees"
      "\n");
  std::vector<Board> all;
  for (size_t number = 0; number < 4096; ++number) {
    Board& board = all.emplace_back();
    board.rows = 2;
    board.columns = 3;
    for (size_t cell = 0; cell < 6; ++cell)
      board.tiles.push_back(static_cast<Tile>("aest"[number >> 2 * cell & 3]));
  }
  std::vector<Score> scores(all.size());
  ASSERT_TRUE(
      boggle::ScoreAll(dictionary, all, scores, {.engine = "naive"}).ok());
  const boggle::Goal goal = {.size = {2, 3}, .top = 5, .restarts = 8};
  const auto best =
      boggle::Optimize(dictionary, goal, {.threads = 1, .seed = 1});
  EXPECT_EQ(best->boards[0].points,
            std::ranges::max(scores, {}, &Score::points).points);
  std::set<std::string> images;
  const auto other = boggle::Optimize(
      dictionary, goal, {.engine = "trie", .threads = 3, .seed = 1});
  for (size_t i = 0; i < 5; ++i) {
    const Board& board = best->boards.at(i).board;
    EXPECT_EQ(other->boards.at(i).board.ToString(), board.ToString());
    EXPECT_FALSE(images.contains(board.ToString()));
    for (const Board& image : {board, Mirrored(board), Turned(Turned(board)),
                               Mirrored(Turned(Turned(board)))})
      images.insert(image.ToString());
  }
  const auto stopped =
      boggle::Optimize(dictionary, {.target = 9999}, {.timeout = Seconds(0.3)});
  EXPECT_EQ(stopped->ended.code(), StatusCode::kDeadlineExceeded);
  EXPECT_EQ(stopped->boards.size(), 1U);
}

TEST(Words, RefusesBoardsThatDoNotAddUp) {
  const Dictionary dictionary = *Dictionary::Read("cat\n");
  for (const Board& board :
       {Board{}, Board{2, 2, {'a'}}, Board{1, 1, {kFirstOtherTile}}}) {
    EXPECT_EQ(boggle::Solve(dictionary, board).status().code(),
              StatusCode::kInvalidArgument);
  }
  EXPECT_EQ(boggle::Optimize(dictionary, {.size = {11, 10}}).status().code(),
            StatusCode::kInvalidArgument);
}

}  // namespace
}  // namespace bitsolve::words

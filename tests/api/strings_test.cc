// Parentheses, telephone words and permutations.
#include <gmock/gmock.h>

#include <string>

#include "bitsolve/api/parens.h"
#include "bitsolve/api/permute.h"
#include "bitsolve/api/phone.h"
#include "bitsolve/core/random.h"
#include "bitsolve/tests/support/lines.h"

namespace bitsolve {
namespace {

std::string Drawn(Random& random, size_t length, absl::string_view from) {
  std::string text;
  while (text.size() < length) text += from[random.Below(from.size())];
  return text;
}

LineProblem Parens(size_t pairs) {
  return {parens::ListEngines(), parens::CountEngines(),
          [=](const Sink& sink, const Options& options) {
            return parens::ListText(pairs, sink, options);
          },
          [=](const Options& options) {
            return parens::CountSolutions(pairs, options);
          }};
}

TEST(Parens, EnginesAgree) {
  for (size_t pairs = 0; pairs <= 10; ++pairs) Parens(pairs).ExpectAgreement();
  for (size_t pairs = 11; pairs <= 34; ++pairs) {
    EXPECT_TRUE(Parens(pairs).Text({.limit = 5000}) ==
                Parens(pairs).Text({.engine = "naive", .limit = 5000}))
        << pairs;
  }
}

TEST(Parens, KnownValues) {
  EXPECT_EQ(Parens(0).Text(), "\n");
  EXPECT_EQ(Parens(3).Text(), "((()))\n(()())\n(())()\n()(())\n()()()\n");
  EXPECT_EQ(parens::CountSolutions(100)->count,
            "896519947090131496687170070074100632420837521538745909320");
  EXPECT_EQ(Parens(parens::kMaxPairs).Text({.limit = 2}).size(), 4'000'002U);
  EXPECT_FALSE(parens::CountSolutions(parens::kMaxPairs + 1).ok());
}

LineProblem Phone(phone::Puzzle puzzle) {
  LineProblem problem = {phone::ListEngines(), phone::CountEngines(),
                         [=](const Sink& sink, const Options& options) {
                           return phone::ListText(puzzle, sink, options);
                         },
                         [=](const Options& options) {
                           return phone::CountSolutions(puzzle, options);
                         }};
  if (puzzle.dictionary != nullptr) {
    problem.list_engines.pop_back();
    problem.count_engines.pop_back();
  }
  return problem;
}

TEST(Phone, EnginesAgree) {
  Random random(1, 0);
  std::string list;
  for (int word = 0; word < 2000; ++word)
    list += Drawn(random, 1 + random.Below(5), "abcdepqs") + "\n";
  const auto dictionary = words::Dictionary::Read(list, {.min_length = 1});
  size_t found = 0;
  for (size_t length = 0; length <= 10; ++length) {
    Phone({Drawn(random, length, "23456789")}).ExpectAgreement();
    found += Phone({Drawn(random, length / 2, "237"), &*dictionary})
                 .ExpectAgreement()
                 .size();
  }
  EXPECT_GT(found, 100U);
}

TEST(Phone, KnownValues) {
  EXPECT_EQ(Phone({R"("2-3")"}).Text(), "ad\nae\naf\nbd\nbe\nbf\ncd\nce\ncf\n");
  EXPECT_EQ(Phone({""}).Text(), "");
  EXPECT_EQ(phone::CountSolutions({std::string(64, '7')})->count,
            "340282366920938463463374607431768211456");
  EXPECT_THAT(std::string(phone::CountSolutions({"213"}).status().message()),
              testing::HasSubstr("column 2: '1' has no letters"));
  const std::string word(70, 'b');
  const auto dictionary = words::Dictionary::Read(word + "\nother\n");
  EXPECT_EQ(Phone({std::string(70, '2'), &*dictionary}).Text(), word + "\n");
}

LineProblem Permute(permute::Puzzle puzzle) {
  return {permute::ListEngines(), permute::CountEngines(),
          [=](const Sink& sink, const Options& options) {
            return permute::ListText(puzzle, sink, options);
          },
          [=](const Options& options) {
            return permute::CountSolutions(puzzle, options);
          }};
}

TEST(Permute, EnginesAgree) {
  Random random(2, 0);
  for (size_t round = 0; round < 54; ++round) {
    const std::string tiles =
        Drawn(random, round % 9,
              absl::string_view("ABCDEF").substr(0, 1 + round / 9));
    SCOPED_TRACE(tiles);
    Permute({tiles, false}).ExpectAgreement();
    Permute({tiles, true}).ExpectAgreement();
  }
  Permute({std::string(40, 'A').append("BC"), true}).ExpectAgreement();
}

TEST(Permute, KnownValues) {
  EXPECT_EQ(Permute({"BAA", true}).Text(), "A\nAA\nAAB\nAB\nABA\nB\nBA\nBAA\n");
  EXPECT_EQ(Permute({"é,É,10"}).Text(), "10 é é\né 10 é\né é 10\n");
  for (const char* quoted : {R"("AAB")", R"("A","A","B")"})
    EXPECT_EQ(Permute({quoted}).Text(), "AAB\nABA\nBAA\n");
  EXPECT_EQ(permute::CountSolutions({"Alabama"})->count, "210");
  EXPECT_EQ(permute::CountSolutions({std::string(1000, 'A'), true})->count,
            "1000");
  // One less than OEIS A000522(26).
  EXPECT_EQ(
      permute::CountSolutions({"abcdefghijklmnopqrstuvwxyz", true})->count,
      "1096259850353149530222034276");
  EXPECT_TRUE(absl::IsResourceExhausted(
      permute::CountSolutions({std::string(1000, 'A'), true}, {.memory = 1000})
          .status()));
  EXPECT_FALSE(permute::CountSolutions({"a\x1b"}).ok());
}

}  // namespace
}  // namespace bitsolve

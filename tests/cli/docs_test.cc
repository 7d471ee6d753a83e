// The manual must agree with the program.
#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "bitsolve/bench/files.h"
#include "bitsolve/tests/support/process.h"

namespace bitsolve {
namespace {

using bench::ReadFile;
using testing::HasSubstr;
using Text = absl::string_view;

std::vector<std::filesystem::path> Pages() {
  std::vector<std::filesystem::path> pages = {
      BITSOLVE_SOURCE "/README.md", BITSOLVE_SOURCE "/CONTRIBUTING.md",
      BITSOLVE_SOURCE "/CHANGELOG.md"};
  for (const auto& file :
       std::filesystem::directory_iterator(BITSOLVE_SOURCE "/docs"))
    pages.push_back(file.path());
  return pages;
}

// The texts between each `open` and the next `close`.
std::vector<std::string> Between(Text page, Text open, Text close) {
  std::vector<std::string> texts = absl::StrSplit(page, open);
  texts.erase(texts.begin());
  for (std::string& text : texts)
    text.resize(std::min(text.size(), Text(text).find(close)));
  return texts;
}

// A `console` block has commands after "$ ", and all that they print. A command
// that is slow or whose output varies stands in an `sh` block.
TEST(Docs, ConsoleBlocksShowTheRealOutput) {
  size_t blocks = 0;
  for (const auto& page : Pages()) {
    std::string script = "exec 2>&1\n";
    std::string expected;
    for (const std::string& block :
         Between(ReadFile(page), "```console\n", "\n```")) {
      for (const Text line : absl::StrSplit(block, '\n'))
        absl::StrAppend(absl::StartsWith(line, "$ ") ? &script : &expected,
                        absl::StripPrefix(line, "$ "), "\n");
      ++blocks;
    }
    EXPECT_EQ(Shell(script).out, expected) << page;
  }
  EXPECT_GE(blocks, 10U);
}

// A row of a table such as "| `queens count 8` | `92` ...".
TEST(Docs, TablesShowTheRealFirstLine) {
  size_t rows = 0;
  for (const auto& page : Pages()) {
    for (const std::string& row : Between(ReadFile(page), "\n| `", "\n")) {
      const std::vector<std::string> spans = absl::StrSplit(row, '`');
      const bool whole =
          spans.size() > 2 && spans[1] == " | " &&
          absl::StrContains(spans[0], ' ') &&
          spans[0].find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ[|") ==
              std::string::npos &&
          spans[2].find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ-") ==
              std::string::npos &&
          !absl::StartsWith(spans[0], "scripts/");
      if (!whole) continue;
      EXPECT_THAT(Shell("bitsolve " + spans[0]).out,
                  testing::StartsWith(spans[2] + "\n"))
          << row;
      ++rows;
    }
  }
  EXPECT_GE(rows, 4U);
}

TEST(Docs, CodeIsFromTheCompiledExamples) {
  const std::string examples =
      ReadFile(BITSOLVE_SOURCE "/examples/first_steps.cc") +
      ReadFile(BITSOLVE_SOURCE "/examples/knights_tour.cc");
  for (const auto& page : Pages()) {
    for (const std::string& block :
         Between(ReadFile(page), "```cpp\n", "\n```")) {
      for (const Text line : absl::StrSplit(block, '\n'))
        EXPECT_TRUE(
            absl::StrContains(examples, absl::StripAsciiWhitespace(line)))
            << page << line;
    }
  }
}

TEST(Docs, LinksLeadToFiles) {
  for (const auto& page : Pages()) {
    for (const std::string& link : Between(ReadFile(page), "](", ")")) {
      EXPECT_TRUE(absl::StrContains(link, "://") ||
                  std::filesystem::exists(page.parent_path() /
                                          link.substr(0, link.find('#'))))
          << page << link;
    }
  }
}

TEST(Docs, TheCommandTableIsTheProgramsOwn) {
  const Outcome table = Shell("\"$BITSOLVE-manual\" table");
  ASSERT_THAT(table.out, HasSubstr("`queens count"));
  EXPECT_THAT(ReadFile(BITSOLVE_SOURCE "/docs/cli.md"), HasSubstr(table.out));
}

TEST(Manual, TheManPageRenders) {
  const Outcome page = Shell(
      "\"$BITSOLVE-manual\" man > page; MANWIDTH=100 man --warnings -l page");
  EXPECT_THAT(page.out, HasSubstr("bitsolve maze count [GRID]"));
  EXPECT_EQ(page.err, "");
}

TEST(Manual, BothShellsComplete) {
  for (const auto& [words, choice] :
       std::vector<std::pair<std::string, std::string>>{
           {"su", "sudoku"},
           {"maze ''", "count"},
           {"queens count 8 --uni", "--unique"},
           {"info --f", "--format"},
           {"parens list --engine b", "bits"},
           {"queens count --isa ''", "avx2"},
           {"gold solve --format s", "svg"}}) {
    EXPECT_THAT(
        Shell(
            absl::StrCat(
                R"(source <("$BITSOLVE-manual" bash); COMP_WORDS=(bitsolve )",
                words,
                R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _bitsolve; echo "${COMPREPLY[@]}")"))
            .out,
        HasSubstr(choice));
    EXPECT_THAT(
        Shell(
            absl::StrCat(
                R"("$BITSOLVE-manual" zsh > f; zsh -fc 'compadd() { echo $@ }; words=(bitsolve "$@"); )",
                "CURRENT=$#words; source ./f' zsh ", words))
            .out,
        HasSubstr(choice));
  }
}

}  // namespace
}  // namespace bitsolve

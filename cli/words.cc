#include "bitsolve/cli/words.h"

#include <unistd.h>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "bitsolve/cli/input.h"
#include "bitsolve/cli/output.h"
#include "bitsolve/cli/stream.h"
#include "bitsolve/core/escape.h"
#include "bitsolve/core/words/drawing.h"

namespace bitsolve::cli {
namespace {

using Text = absl::string_view;

constexpr const char* kSystemWords = "/usr/share/dict/words";

std::string CountsLine(const words::ListCounts& counts, bool json) {
  if (json) {
    return absl::StrFormat(
        R"({"words":%d,"left_out":{"duplicates":%d,"too_short":%d,"not_letters":%d,"names":%d,"off_board":%d}})"
        "\n",
        counts.words, counts.duplicates, counts.too_short, counts.not_letters,
        counts.names, counts.off_board);
  }
  return absl::StrFormat(
      "words %d; left out: %d duplicates, %d too short, %d not all letters, %d "
      "proper names, %d with a letter that the board lacks\n",
      counts.words, counts.duplicates, counts.too_short, counts.not_letters,
      counts.names, counts.off_board);
}

}  // namespace

constinit const Flag kDictFlag = {
    "--dict", "FILE", "The word list (default: the system's, less its names)",
    [](Text /*name*/, Text text, Settings& settings) {
      settings.words.dictionary = std::string(text);
      return absl::OkStatus();
    }};

constinit const Flag kFoldAccentsFlag = {
    "--fold-accents", "", "Take accented letters for plain ones",
    [](Text /*name*/, Text /*text*/, Settings& settings) {
      settings.words.fold_accents = true;
      return absl::OkStatus();
    }};

Command WithWordFlags(Command command) {
  command.flags.insert(command.flags.end(),
                       {&kFoldAccentsFlag, &kThreadsFlag, &kEngineFlag,
                        &kIsaFlag, &kTimeoutFlag, &kStatsFlag, &kProgressFlag});
  command.engines = words::Engines();
  return command;
}

absl::StatusOr<LoadedDictionary> LoadDictionary(const Settings& settings,
                                                size_t min_length,
                                                const words::Board* only_for) {
  const Stopwatch time;
  const bool system = !settings.words.dictionary.has_value();
  if (system && access(kSystemWords, F_OK) != 0) {
    return absl::NotFoundError(absl::StrCat(
        "there is no word list at ", kSystemWords,
        "; give --dict FILE, or install one: apt-get install wamerican"));
  }
  const std::string path = settings.words.dictionary.value_or(kSystemWords);
  const absl::StatusOr<std::string> text =
      ReadWholeFile(path, words::WordList::kMaxBytes);
  if (!text.ok()) return text.status();
  auto dictionary = words::Dictionary::Read(
      *text, {min_length, settings.words.fold_accents, system, only_for});
  if (!dictionary.ok())
    return absl::InvalidArgumentError(
        absl::StrCat(path, ": ", dictionary.status().message()));
  if (settings.stats)
    WriteAside(
        CountsLine(dictionary->counts(), settings.format == Format::kJson));
  return LoadedDictionary{*std::move(dictionary), time.Elapsed()};
}

absl::StatusOr<words::Board> LoadBoard(const Settings& settings,
                                       const words::BoardRules& rules) {
  const absl::StatusOr<Input> input = OpenInput(settings.operands[0]);
  if (!input.ok()) return input.status();
  absl::StatusOr<words::Board> board =
      words::ReadBoard(input->source, rules, Stop());
  if (!board.ok()) return InputError(board.status(), *input);
  return board;
}

Format FormatFor(const Settings& settings, const words::Board& board) {
  constexpr size_t kLargestDrawn = 40;
  const bool draw = isatty(STDOUT_FILENO) == 1 &&
                    std::max(board.rows, board.columns) <= kLargestDrawn;
  return settings.format.value_or(draw ? Format::kBoard : Format::kPlain);
}

std::string WordLines(const words::Board& board,
                      std::span<const words::FoundWord> words, bool paths,
                      bool json) {
  std::string out;
  for (const words::FoundWord& found : words) {
    const std::string path = words::PathText(board, found.path);
    if (!json) {
      absl::StrAppend(&out, Printable(found.word), paths ? " " : "",
                      paths && path.empty() ? "none" : path, "\n");
      continue;
    }
    absl::StrAppend(&out, R"({"word":)", JsonString(found.word));
    if (paths) {
      absl::StrAppend(
          &out, R"(,"path":)",
          path.empty()
              ? "null"
              : absl::StrCat("[[", absl::StrReplaceAll(path, {{" ", "],["}}),
                             "]]"));
    }
    out += "}\n";
  }
  return out;
}

}  // namespace bitsolve::cli

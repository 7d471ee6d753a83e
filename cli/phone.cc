// The commands `bitsolve phone ...`.
#include "bitsolve/api/phone.h"

#include "bitsolve/cli/classics.h"
#include "bitsolve/cli/words.h"

namespace bitsolve::cli {
namespace {

constexpr Flag kPhoneDictFlag = {
    "--dict", "FILE", "Only the words of this list",
    [](absl::string_view name, absl::string_view text, Settings& settings) {
      return kDictFlag.apply(name, text, settings);
    }};

struct Dialled {
  phone::Puzzle puzzle() const {
    return {digits, dictionary.has_value() ? &*dictionary : nullptr};
  }

  std::string digits;
  std::optional<words::Dictionary> dictionary = {};
};

absl::StatusOr<Dialled> LoadDigits(const Settings& settings) {
  const absl::StatusOr<std::string> digits = TypedText(settings.operands[0]);
  if (!digits.ok()) return digits.status();
  if (!settings.words.dictionary.has_value()) {
    if (!settings.words.fold_accents) return Dialled{*digits};
    return absl::InvalidArgumentError("--fold-accents needs --dict");
  }
  const auto loaded = LoadDictionary(settings, 1, nullptr);
  if (!loaded.ok()) return loaded.status();
  return Dialled{*digits, loaded->dictionary};
}

absl::StatusOr<Exit> CountPhone(const Settings& settings, Monitor& monitor) {
  const auto dialled = LoadDigits(settings);
  if (!dialled.ok()) return dialled.status();
  return AnswerCount(settings, monitor, [&](const Options& options) {
    return phone::CountSolutions(dialled->puzzle(), options);
  });
}

absl::StatusOr<Exit> ListPhone(const Settings& settings, Monitor& monitor) {
  const auto dialled = LoadDigits(settings);
  if (!dialled.ok()) return dialled.status();
  return AnswerList(settings, monitor,
                    [&](const Sink& sink, const Options& options) {
                      return phone::ListText(dialled->puzzle(), sink, options);
                    });
}

}  // namespace

Command PhoneCommand() {
  const Operand operand = {"DIGITS", "From 2 to 9, or - for standard input",
                           "-"};
  return {
      .name = "phone",
      .summary = "What digits spell on a telephone's keys",
      .verbs = {WithSearchFlags(
                    {.name = "count",
                     .summary = "Count the words",
                     .operands = {operand},
                     .flags = {&kPhoneDictFlag, &kFoldAccentsFlag, &kLimitFlag},
                     .engines = phone::CountEngines(),
                     .examples = {{"phone count 2379", "prints 144"}},
                     .run = CountPhone}),
                WithSearchFlags(
                    {.name = "list",
                     .summary = "List the words in lexicographic order",
                     .operands = {operand},
                     .flags = {&kPhoneDictFlag, &kFoldAccentsFlag, &kLimitFlag},
                     .engines = phone::ListEngines(),
                     .examples = {{"phone list 23", "ad to cf"}},
                     .run = ListPhone})}};
}

}  // namespace bitsolve::cli

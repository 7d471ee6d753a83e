#include "bitsolve/core/subsets/items.h"

#include <utility>

#include "absl/strings/str_format.h"
#include "bitsolve/core/fields.h"
#include "bitsolve/core/numbers.h"

namespace bitsolve::subsets {
namespace {

using Text = absl::string_view;

constexpr size_t kMaxLineBytes = 8 << 20;

class ItemReader {
 public:
  absl::Status AddLine(Text line, uint64_t number) {
    absl::Status status = PrepareNumbers(line, number);
    if (!status.ok()) return status;
    // As in `weights = [1, 3]`.
    const Text name = line.substr(0, line.find_first_of("[{"));
    bracketed_ = bracketed_ || name != line;
    if (const auto title =
            items_.empty() ? AsTitle(name, number) : std::nullopt) {
      if (title->numbers >= title->words) return title->Ambiguous();
      line.remove_prefix(name.size());
    }
    const size_t before = items_.size();
    fields_.Split(line);
    for (const Text field : fields_.all()) {
      if (status.ok() && !field.empty()) status = AddItem(field, number);
    }
    if (items_.size() == before + 1) in_a_column_ = true;
    if (HasThousandsMarks(line)) grouped_line_ = number;
    return status;
  }

  size_t size() const { return items_.size(); }

  absl::StatusOr<std::vector<Number>> Finish() {
    if (in_a_column_ && grouped_line_ > 0) {
      return LineError(grouped_line_,
                       "this could be one number or several; leave out "
                       "thousands marks, or put ; between items");
    }
    if (items_.empty() && !bracketed_)
      return absl::NotFoundError(
          "there are no numbers in it; the empty set is {}");
    return std::move(items_);
  }

 private:
  absl::Status AddItem(Text field, uint64_t line) {
    const std::optional<Number> item = WholeNumber(field);
    if (!item.has_value() || !FitsAnItem(*item)) {
      return LineError(
          line,
          absl::StrFormat(
              "an item is a whole number of up to 64 bits, not '%s'",
              field.substr(0, 40)),
          field);
    }
    if (items_.size() == kMaxItems)
      return LineError(
          line, absl::StrFormat("past the limit of %d items", kMaxItems));
    items_.push_back(*item);
    return absl::OkStatus();
  }

  std::vector<Number> items_;
  Fields fields_;
  bool bracketed_ = false;
  bool in_a_column_ = false;
  uint64_t grouped_line_ = 0;
};

}  // namespace

std::string ToString(Number number) { return absl::StrFormat("%d", number); }

absl::StatusOr<std::vector<Number>> ReadItems(Source source, const Stop* stop) {
  ItemReader reader;
  const absl::Status status = ForEachLine(
      std::move(source), kMaxLineBytes, stop,
      [&](Text line, uint64_t number) { return reader.AddLine(line, number); },
      [&] { return reader.size(); });
  if (!status.ok()) return status;
  return reader.Finish();
}

}  // namespace bitsolve::subsets

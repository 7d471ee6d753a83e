#include "bitsolve/core/color/dimacs.h"

#include <optional>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bitsolve/core/fields.h"
#include "bitsolve/core/numbers.h"

namespace bitsolve::color {
namespace {

using Text = absl::string_view;

constexpr size_t kMaxLineBytes = 1 << 20;

class DimacsReader {
 public:
  explicit DimacsReader(const Note& note) : note_(note) {}

  absl::Status AddLine(Text line, uint64_t number) {
    line_ = number;
    const size_t first = line.find_first_not_of(" \t\"',;");
    if (first == Text::npos || absl::StrContains("cC%#", line[first]))
      return absl::OkStatus();
    // A typed graph has / between its lines.
    absl::Status status;
    for (const Text record : absl::StrSplit(line, '/')) {
      if (status.ok()) status = AddRecord(record);
    }
    return status;
  }

  size_t edges() const { return graph_.edges.size(); }

  absl::StatusOr<Graph> Finish() {
    if (!promised_.has_value())
      return absl::NotFoundError(
          "there is no line 'p edge VERTICES EDGES' in it");
    // Some files count each edge in both directions, and list it once.
    const size_t listed = graph_.edges.size();
    if (listed < *promised_ && 2 * listed != *promised_) {
      return LineError(
          line_,
          absl::StrFormat(
              "the file ends after %d of its %d edges; it may be cut short",
              listed, *promised_));
    }
    return std::move(graph_);
  }

 private:
  absl::Status AddRecord(Text record) {
    fields_.Split(record);
    words_.clear();
    for (const Text field : fields_.all()) {
      if (!field.empty()) words_.push_back(field);
    }
    if (words_.empty()) return absl::OkStatus();
    const char kind =
        words_[0].size() == 1
            ? absl::ascii_tolower(static_cast<uint8_t>(words_[0][0]))
            : '?';
    if (kind == 'p') return AddProblem(record);
    if (kind == 'e') return AddEdge(record);
    // Vertices' weights and places have no bearing on a colouring.
    if (absl::StrContains("cndvx", kind)) return absl::OkStatus();
    if (!promised_.has_value() && AsTitle(record, line_).has_value())
      return absl::OkStatus();
    return Fault("a line starts with c, p or e", record);
  }

  absl::Status AddProblem(Text record) {
    uint64_t edges = 0;
    if (promised_.has_value()) return Fault("a file has one p line", record);
    if (words_.size() != 4 || !absl::SimpleAtoi(words_[2], &graph_.vertices) ||
        !absl::SimpleAtoi(words_[3], &edges))
      return Fault("this must be 'p edge VERTICES EDGES'", record);
    promised_ = edges;
    return graph_.vertices <= kMaxVertices && edges <= kMaxEdges
               ? absl::OkStatus()
               : PastTheLimit();
  }

  absl::Status AddEdge(Text record) {
    if (!promised_.has_value())
      return Fault("'p edge VERTICES EDGES' must come before the edges",
                   record);
    uint64_t a = 0;
    uint64_t b = 0;
    // A third number is the edge's weight.
    if (words_.size() < 3 || words_.size() > 4 ||
        !absl::SimpleAtoi(words_[1], &a) || !absl::SimpleAtoi(words_[2], &b) ||
        a - 1 >= graph_.vertices || b - 1 >= graph_.vertices) {
      return Fault(
          absl::StrFormat("an edge is 'e U V', with vertices from 1 to %d",
                          graph_.vertices),
          record);
    }
    if (a == b && note_ && !std::exchange(noted_loop_, true)) {
      note_(absl::StrFormat(
          "line %d: vertex %d has a self-loop; self-loops are ignored", line_,
          a));
    }
    graph_.edges.emplace_back(a - 1, b - 1);
    return graph_.edges.size() <= kMaxEdges ? absl::OkStatus() : PastTheLimit();
  }

  absl::Status Fault(Text rule, Text record) const {
    return LineError(
        line_,
        absl::StrFormat("%s, but it has '%s'", rule, record.substr(0, 40)),
        record);
  }

  absl::Status PastTheLimit() const {
    return LineError(
        line_, absl::StrFormat(
                   "the graph is past the limit of %d vertices and %d edges",
                   kMaxVertices, kMaxEdges));
  }

  const Note& note_;
  Graph graph_;
  Fields fields_;
  std::vector<Text> words_;
  std::optional<uint64_t> promised_;  // The edges that the p line gives.
  uint64_t line_ = 0;
  bool noted_loop_ = false;
};

}  // namespace

absl::StatusOr<Graph> ReadDimacs(Source source, const Note& note,
                                 const Stop* stop) {
  DimacsReader reader(note);
  const absl::Status status = ForEachLine(
      std::move(source), kMaxLineBytes, stop,
      [&](Text line, uint64_t number) { return reader.AddLine(line, number); },
      [&] { return reader.edges(); });
  if (!status.ok()) return status;
  return reader.Finish();
}

}  // namespace bitsolve::color

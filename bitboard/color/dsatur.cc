#include "bitsolve/bitboard/color/dsatur.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace bitsolve::color {
namespace {

constexpr uint32_t kUnit = 1 << 30;
constexpr uint32_t kFirstFailures = 16;
constexpr uint32_t kMostFailures = 1 << 16;

}  // namespace

Dsatur::Dsatur(const Subgraph& graph, uint32_t colors,
               std::span<const Vertex> clique, bool learns)
    : graph_(&graph),
      words_(graph.words()),
      colors_(colors),
      learns_(learns),
      left_(graph.size()),
      open_(words_),
      allowed_(colors * words_, ~uint64_t{0}),
      lost_(graph.size() * words_),
      options_(graph.size(), colors),
      users_(colors),
      coloring_(graph.size()) {
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    Flip(open_.data(), vertex);
    failures_.push_back(kFirstFailures);
    scales_.push_back(kUnit / kFirstFailures);
  }
  for (const Vertex vertex : clique) Apply({vertex, used_});
}

absl::InlinedVector<Dsatur::Choice, 6> Dsatur::Choices() const {
  absl::InlinedVector<Choice, 6> choices;
  if (dead_) return choices;
  const Vertex vertex = Tightest();
  for (uint32_t color = 0; color < std::min(used_ + 1, colors_); ++color) {
    if (Has(Allowed(color), vertex)) choices.push_back({vertex, color});
  }
  return choices;
}

Vertex Dsatur::Tightest() const {
  constexpr int kVertexBits = 16;
  static_assert(kMaxVertices < 1 << kVertexBits);
  uint64_t least = ~uint64_t{0};
  ForEachVertex(
      words_, [&](size_t i) { return open_[i]; },
      [&](Vertex vertex) {
        // A forced colour costs no branch, so it always comes first.
        const uint64_t score = uint64_t{options_[vertex] - 1} * scales_[vertex];
        least = std::min(least, score << kVertexBits | vertex);
      });
  return least & ((1 << kVertexBits) - 1);
}

void Dsatur::Apply(Choice choice) {
  const auto [vertex, color] = choice;
  Flip(open_.data(), vertex);
  coloring_[vertex] = color;
  used_ += users_[color]++ == 0 ? 1U : 0U;
  uint64_t* const lost = &lost_[--left_ * words_];
  uint64_t* const allowed = Allowed(color);
  const uint64_t* const row = graph_->Row(vertex);
  ForEachVertex(
      words_,
      [&](size_t i) {
        lost[i] = row[i] & allowed[i] & open_[i];
        allowed[i] ^= lost[i];
        return lost[i];
      },
      [&](Vertex other) {
        if (--options_[other] > 0) [[likely]]
          return;
        if (learns_ && !dead_) {
          Blame(other);
          Blame(choice.vertex);
        }
        dead_ = true;
      });
}

void Dsatur::Undo(Choice choice) {
  const uint64_t* const lost = &lost_[left_++ * words_];
  uint64_t* const allowed = Allowed(choice.color);
  ForEachVertex(
      words_,
      [&](size_t i) {
        allowed[i] ^= lost[i];
        return lost[i];
      },
      [&](Vertex other) { ++options_[other]; });
  used_ -= --users_[choice.color] == 0 ? 1U : 0U;
  Flip(open_.data(), choice.vertex);
  dead_ = false;
}

std::string Dsatur::Describe(Choice choice) const {
  return absl::StrCat("color ", choice.color, " for vertex ",
                      graph_->NameOf(choice.vertex) + 1);
}

void Dsatur::Blame(Vertex vertex) {
  scales_[vertex] = kUnit / ++failures_[vertex];
  if (failures_[vertex] < kMostFailures) return;
  for (size_t other = 0; other < failures_.size(); ++other) {
    failures_[other] = (failures_[other] + 1) / 2;
    scales_[other] = kUnit / failures_[other];
  }
}

}  // namespace bitsolve::color

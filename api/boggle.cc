#include "bitsolve/api/boggle.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/internal/words_call.h"
#include "bitsolve/bitboard/words/climb.h"

namespace bitsolve::boggle {
namespace {

using words::BoardJob;
using words::Call;

// Scores the jobs that Take has set out.
class ScoringPiece : public Piece {
 public:
  ScoringPiece(Call& call, const Dictionary& dictionary)
      : call_(call),
        finder_(call.NewFinder(dictionary, words::Moves::kEight)) {}

  void Work() override { finder_.Try(jobs_); }

 protected:
  Call& call() { return call_; }
  std::vector<BoardJob>& jobs() { return jobs_; }

  // For Deliver, where a large board gets all threads.
  absl::Status Finish(BoardJob& job, double share) {
    return call_.Used(finder_.Finish(job, call_.threads(), share));
  }

 private:
  Call& call_;
  words::Finder finder_;
  std::vector<BoardJob> jobs_;
};

struct Batch {
  std::span<const Board> boards;
  std::span<Score> scores;
  size_t taken = 0;
};

class BatchPiece : public ScoringPiece {
 public:
  BatchPiece(Call& call, const Dictionary& dictionary, Batch& batch)
      : ScoringPiece(call, dictionary), batch_(batch) {}

  absl::StatusOr<size_t> Take(size_t scale) override {
    first_ = batch_.taken;
    jobs().clear();
    for (; jobs().size() < scale && batch_.taken < batch_.boards.size();
         ++batch_.taken) {
      const absl::Status status = words::Validate(batch_.boards[batch_.taken]);
      if (!status.ok()) return status;
      jobs().push_back({&batch_.boards[batch_.taken]});
    }
    return jobs().size();
  }

  absl::Status Deliver() override {
    for (size_t i = 0; i < jobs().size(); ++i) {
      absl::Status status =
          jobs()[i].finished ? absl::OkStatus() : Finish(jobs()[i], 0);
      if (!status.ok()) return status;
      batch_.scores[first_ + i] = jobs()[i].score;
    }
    call().Advance(static_cast<double>(jobs().size()) /
                   static_cast<double>(batch_.boards.size()));
    return call().Stopped();
  }

 private:
  Batch& batch_;
  size_t first_ = 0;
};

struct Stream {
  words::BoardReader reader;
  const Sink& sink;
  Timing reading = {};
  StreamResult result = {};
};

class TextPiece : public ScoringPiece {
 public:
  TextPiece(Call& call, const Dictionary& dictionary, Stream& stream)
      : ScoringPiece(call, dictionary), stream_(stream) {}

  absl::StatusOr<size_t> Take(size_t scale) override {
    const Stopwatch reading(Stopwatch::kThisThread);
    const absl::StatusOr<size_t> count =
        stream_.reader.Read(scale, call().stop(), records_);
    stream_.reading += reading.Elapsed();
    if (!count.ok()) return count.status();
    if (*count == 0 && !call().Stopped().ok()) return call().Stopped();
    count_ = *count;
    share_ = stream_.reader.TakeShare();
    jobs().clear();
    size_t cells = 0;
    for (const words::BoardRecord& record : std::span(records_).first(count_)) {
      if (record.status.ok()) jobs().push_back({&record.board});
      cells += record.board.tiles.size() + 1;
    }
    return cells;
  }

  absl::Status Deliver() override {
    const bool json = stream_.sink.format == Format::kJson;
    out_.clear();
    auto job = jobs().begin();
    for (const words::BoardRecord& record : std::span(records_).first(count_)) {
      ++stream_.result.records;
      if (!record.status.ok()) {
        ++stream_.result.invalid;
        if (stream_.sink.note) stream_.sink.note(record.status.message());
        out_ += json ? "{\"status\":\"invalid\"}\n" : "invalid\n";
        continue;
      }
      if (!job->finished) {
        absl::Status status = stream_.sink.write(std::exchange(out_, {}));
        if (status.ok()) status = Finish(*job, std::exchange(share_, 0));
        if (!status.ok()) return status;
      }
      const auto [points, words] = job++->score;
      if (json) {
        absl::StrAppend(&out_, R"({"score":)", points, R"(,"words":)", words,
                        "}\n");
      } else {
        absl::StrAppend(&out_, points, " ", words, "\n");
      }
    }
    call().Advance(share_);
    return stream_.sink.write(out_);
  }

 private:
  Stream& stream_;
  std::vector<words::BoardRecord> records_;
  size_t count_ = 0;
  double share_ = 0;
  std::string out_;
};

struct Quest {
  const Goal& goal;
  uint64_t restarts;
  uint64_t seed;
  words::TileBag bag;
  words::BestBoards best;
  uint64_t taken = 0;
  uint64_t delivered = 0;
  bool reached = false;
};

class ClimbPiece : public Piece {
 public:
  ClimbPiece(Call& call, const Dictionary& dictionary, Quest& quest)
      : call_(call),
        finder_(call.NewFinder(dictionary, words::Moves::kEight)),
        quest_(quest),
        best_(quest.goal.top) {}

  absl::StatusOr<size_t> Take(size_t /*scale*/) override {
    number_ = quest_.taken++;
    return number_ < quest_.restarts ? 1 : 0;
  }

  void Work() override {
    best_ = words::BestBoards(quest_.goal.top);
    const auto score = [&](BoardJob& job) {
      finder_.Try({&job, 1});
      return !call_.stop().Requested();
    };
    finished_ = Climb(quest_.goal.size, quest_.bag,
                      Random(quest_.seed, number_), score, best_);
  }

  absl::Status Deliver() override {
    for (const auto& [points, board] : best_.entries())
      quest_.best.Offer(points, board);
    if (!finished_) return call_.Stopped();
    ++quest_.delivered;
    call_.Advance(1 / static_cast<double>(quest_.restarts));
    quest_.reached =
        quest_.goal.target.has_value() &&
        quest_.best.entries().front().points >= *quest_.goal.target;
    return quest_.reached ? absl::CancelledError() : absl::OkStatus();
  }

 private:
  Call& call_;
  words::Finder finder_;
  Quest& quest_;
  words::BestBoards best_;
  uint64_t number_ = 0;
  bool finished_ = false;
};

absl::Status Validate(const Goal& goal, const Dictionary& dictionary) {
  if (goal.size.rows - 1 >= Goal::kMaxCells ||
      goal.size.columns - 1 >= Goal::kMaxCells / goal.size.rows) {
    return absl::InvalidArgumentError(absl::StrCat(
        "a board to optimize has 1 to ", Goal::kMaxCells, " cells"));
  }
  if (goal.top - 1 >= Goal::kMaxTop || goal.restarts == 0U) {
    return absl::InvalidArgumentError(
        absl::StrCat("it takes 1 restart or more, and gives 1 to ",
                     Goal::kMaxTop, " boards"));
  }
  return dictionary.counts().words > 0
             ? absl::OkStatus()
             : absl::InvalidArgumentError("no word of the list is long enough");
}

}  // namespace

absl::StatusOr<Stats> ScoreAll(const Dictionary& dictionary,
                               std::span<const Board> boards,
                               std::span<Score> scores,
                               const Options& options) {
  if (scores.size() != boards.size())
    return absl::InvalidArgumentError("there must be a score for each board");
  return internal::CatchingLimits([&]() -> absl::StatusOr<Stats> {
    const Stopwatch search;
    Call call(options, Call::kNeither);
    Batch batch{boards, scores};
    absl::Status status = call.Choose(words::Method::kFrontier);
    if (status.ok()) {
      status = call.RunStream(
          {.first_scale = 16, .greatest_scale = 4096, .new_piece = [&] {
             return std::make_unique<BatchPiece>(call, dictionary, batch);
           }});
    }
    if (!status.ok()) return status;
    return call.stats(search);
  });
}

absl::StatusOr<StreamResult> ScoreText(const Dictionary& dictionary,
                                       Source boards,
                                       const words::BoardRules& rules,
                                       const Sink& sink,
                                       const Options& options) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<StreamResult> {
    const Stopwatch search;
    Call call(options, Call::kNeither);
    Stream stream{{std::move(boards), rules, true}, sink};
    absl::Status status = call.Choose(words::Method::kFrontier);
    if (status.ok()) {
      status = call.RunStream(
          {.first_scale = 256, .greatest_scale = 32 << 10, .new_piece = [&] {
             return std::make_unique<TextPiece>(call, dictionary, stream);
           }});
    }
    if (!status.ok()) return status;
    if (stream.result.records == 0)
      return absl::NotFoundError("there is no board in it");
    stream.result.stats = call.stats(search);
    stream.result.stats.reading = stream.reading;
    return stream.result;
  });
}

absl::StatusOr<Best> Optimize(const Dictionary& dictionary, const Goal& goal,
                              const Options& options) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<Best> {
    const Stopwatch search;
    Call call(options, Call::kSeed);
    absl::Status status = Validate(goal, dictionary);
    if (status.ok()) status = call.Choose(words::Method::kFrontier);
    if (!status.ok()) return status;
    Quest quest{
        goal,
        goal.restarts.value_or(goal.target.has_value() ? ~uint64_t{0} : 32),
        call.Seed(), words::TileBag(dictionary.lexicon().list, goal.plain_q),
        words::BestBoards(goal.top)};
    status = call.RunStream({.new_piece = [&] {
      return std::make_unique<ClimbPiece>(call, dictionary, quest);
    }});
    Best best = {{},
                 quest.delivered,
                 quest.reached ? absl::OkStatus() : status,
                 call.stats(search)};
    for (const auto& [points, board] : quest.best.entries())
      best.boards.push_back({points, board});
    return best;
  });
}

}  // namespace bitsolve::boggle

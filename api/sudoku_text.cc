// The Sudoku call that answers a stream of text.
#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/internal/sudoku_call.h"
#include "bitsolve/api/sudoku.h"
#include "bitsolve/bitboard/sudoku/minimizer.h"
#include "bitsolve/core/sudoku/answer_writer.h"
#include "bitsolve/core/sudoku/cutter.h"

namespace bitsolve::sudoku {
namespace {

// What the pieces of one stream share.
struct Stream {
  Call& call;
  Verb verb;
  const Sink& sink;

  // For Take.
  Cutter cutter;
  int size = 0;
  std::optional<Format> format = {};  // Settled at the first record.
  Timing reading = {};

  // For Deliver.
  uint64_t lines = 0;
  StreamResult result = {};
};

class TextPiece : public Piece {
 public:
  explicit TextPiece(Stream& stream) : stream_(stream) {}

  absl::StatusOr<size_t> Take(size_t scale) override {
    const Stopwatch reading(Stopwatch::kThisThread);
    const absl::StatusOr<bool> more =
        stream_.cutter.Next(scale, stream_.call.stop(), chunk_);
    stream_.reading += reading.Elapsed();
    if (!more.ok()) return more.status();
    if (!*more)
      return stream_.call.Stopped().ok() ? absl::StatusOr<size_t>(0)
                                         : stream_.call.Stopped();
    absl::Status status = Prepare();
    if (status.ok() && stream_.sink.format == Format::kSvg &&
        stream_.format.has_value() && HasRecords(1)) {
      status = SeveralPictures();
    }
    if (status.ok() && !stream_.format.has_value() && HasRecords(1))
      status = ChooseFormat();
    if (!status.ok()) return status;
    writer_ = {stream_.format.value_or(Format::kPlain), chunk_.notation.symbols,
               stream_.sink.bold};
    return chunk_.text.size();
  }

  void Work() override {
    parser_->Parse(chunk_.text, Follows::kNothing);
    const auto records = parser_->records();
    if (grids_.size() < records.size()) grids_.resize(records.size());
    jobs_.clear();
    for (const Record& record : records) {
      if (record.kind != Record::Kind::kPuzzle) continue;
      jobs_.push_back({.puzzle = &record.puzzle,
                       .first = stream_.verb == Verb::kCount
                                    ? nullptr
                                    : &grids_[jobs_.size()]});
    }
    next_record_ = next_job_ = 0;
    tally_ = {};
    if (stream_.verb == Verb::kMinimize) {
      MinimizeAll();
    } else {
      // A list is only quick if it has one solution at most.
      solver_->Try(jobs_, stream_.verb == Verb::kList
                              ? std::min<uint64_t>(limit(), 2)
                              : limit());
    }
    // A list's lines are numbered, which has to wait for their turn.
    if (stream_.verb != Verb::kList) AnswerFinishedJobs();
  }

  absl::Status Deliver() override {
    const size_t records = parser_->records().size();
    const double share =
        chunk_.share / static_cast<double>(std::max<size_t>(records, 1));
    double unreported = chunk_.share;
    AnswerFinishedJobs();
    // What is answered goes out before a long search, which may never end.
    absl::Status status = Flush();
    while (status.ok() && next_record_ < records) {
      status = FinishNextJob(share);
      unreported -= share;
      if (status.ok()) AnswerFinishedJobs();
      status.Update(Flush());
    }
    stream_.call.Advance(unreported);
    stream_.lines += parser_->lines();
    stream_.result.records += records;
    stream_.result.invalid += tally_.invalid;
    stream_.result.failed += tally_.failed;
    return status;
  }

 private:
  static absl::Status SeveralPictures() {
    return absl::InvalidArgumentError(
        "svg is a picture of one puzzle, and there are several");
  }

  uint64_t limit() const {
    return stream_.call.options().limit.value_or(
        stream_.verb == Verb::kSolve ? 2 : kNoLimit);
  }

  // The notation can change until the first sound puzzle.
  absl::Status Prepare() {
    const Notation notation = chunk_.notation;
    if (parser_.has_value() && notation == notation_) return absl::OkStatus();
    notation_ = notation;
    parser_.emplace(notation);
    const bool sound = stream_.cutter.settled();
    if (sound && std::exchange(stream_.size, notation.size) != notation.size) {
      absl::Status status = stream_.call.Choose(notation.size);
      if (!status.ok()) return status;
    }
    if (!sound) notation_.size = 0;  // So that it is looked at again.
    solver_.emplace(stream_.call.NewSolver());
    return absl::OkStatus();
  }

  bool HasRecords(size_t count) {
    parser_->Parse(chunk_.text, Follows::kNothing);
    return parser_->records().size() >= count;
  }

  absl::Status ChooseFormat() {
    const Sink& sink = stream_.sink;
    stream_.format = sink.format;
    if (!sink.draw_if_alone && sink.format != Format::kSvg)
      return absl::OkStatus();
    const bool alone = !HasRecords(2) && !stream_.cutter.HasMoreRecords();
    if (sink.format == Format::kSvg)
      return alone ? absl::OkStatus() : SeveralPictures();
    if (alone) stream_.format = Format::kBoard;
    return absl::OkStatus();
  }

  // Leaves each proper puzzle's minimal form where its solution would be.
  void MinimizeAll() {
    const auto decide = [&](std::span<Job> jobs) {
      return solver_->Decide(jobs, 1);
    };
    const std::optional<uint64_t> seed = stream_.call.options().seed;
    std::vector<Puzzle> proper;
    std::vector<Random> randoms;
    bool done = solver_->Decide(jobs_, 2);
    for (const Job& job : jobs_) {
      if (job.solutions != 1 || !job.puzzle->marks.empty()) continue;
      proper.push_back(*job.puzzle);
      if (seed.has_value()) randoms.emplace_back(*seed, 0);
    }
    done = done && Minimizer(chunk_.notation.size, Symmetry::kNone)
                       .Minimize(proper, randoms, decide);
    auto minimal = proper.begin();
    for (Job& job : jobs_) {
      job.finished = done;
      if (job.solutions == 1 && job.puzzle->marks.empty())
        *job.first = (minimal++)->givens;
    }
  }

  absl::Status FinishNextJob(double share) {
    Job& job = jobs_[next_job_];
    if (stream_.verb != Verb::kList)
      return stream_.call.Finish(*solver_, job, limit(), share);
    constexpr size_t kFlushBytes = 1 << 16;
    absl::Status written;
    absl::Status status = stream_.call.List(
        *solver_, job, limit(), share, [&](const Grid& solution) {
          writer_.Listed(job.puzzle->givens, solution, RecordNumber(), out_);
          if (out_.size() >= kFlushBytes) written = Flush();
          return written.ok();
        });
    status.Update(written);
    if (job.solutions == 0) NoteClash(parser_->records()[next_record_]);
    ++next_job_;
    ++next_record_;
    return status;
  }

  uint64_t RecordNumber() const {
    return stream_.result.records + next_record_ + 1;
  }

  // Answers the records up to the first that needs a long search.
  void AnswerFinishedJobs() {
    const auto records = parser_->records();
    for (; next_record_ < records.size(); ++next_record_) {
      const Record& record = records[next_record_];
      if (record.kind != Record::Kind::kPuzzle) {
        Refuse(record, record.fault);
        continue;
      }
      const Job& job = jobs_[next_job_];
      if (!job.finished || (stream_.verb == Verb::kList && job.solutions > 1))
        return;
      Answer(record, job);
      ++next_job_;
    }
  }

  void Answer(const Record& record, const Job& job) {
    using enum AnswerWriter::Uniqueness;
    if (job.solutions == 0) NoteClash(record);
    if (stream_.verb == Verb::kCount) {
      writer_.Counted(job.solutions, job.solutions == limit(), out_);
    } else if (stream_.verb == Verb::kList) {
      if (job.solutions == 1)
        writer_.Listed(record.puzzle.givens, *job.first, RecordNumber(), out_);
    } else if (stream_.verb == Verb::kMinimize &&
               !record.puzzle.marks.empty()) {
      Refuse(record, "pencil marks cannot be minimized");
    } else if (job.solutions == 0 ||
               (stream_.verb == Verb::kMinimize && job.solutions > 1)) {
      writer_.Word(job.solutions == 0 ? "none" : "multiple", out_);
      ++tally_.failed;
    } else if (stream_.verb == Verb::kMinimize) {
      writer_.Made(*job.first, out_);
    } else {
      writer_.Solved(record.puzzle.givens, *job.first,
                     job.solutions > 1 ? kMultiple
                     : limit() > 1     ? kUnique
                                       : kUnchecked,
                     out_);
      if (job.solutions > 1 && writer_.format == Format::kSvg) {
        notes_.emplace_back(record.line, "this is one of several solutions");
      }
    }
  }

  void Refuse(const Record& record, std::string fault) {
    writer_.Word("invalid", out_);
    notes_.emplace_back(record.line, std::move(fault));
    ++tally_.invalid;
  }

  void NoteClash(const Record& record) {
    const std::optional<std::string> clash = FindClash(record.puzzle.givens);
    if (clash.has_value())
      notes_.emplace_back(record.line, "the givens at " + *clash);
  }

  absl::Status Flush() {
    for (const auto& [line, message] : notes_) {
      if (stream_.sink.note)
        stream_.sink.note(
            absl::StrCat("line ", stream_.lines + line, ": ", message));
    }
    notes_.clear();
    absl::Status status =
        out_.empty() ? absl::OkStatus() : stream_.sink.write(out_);
    out_.clear();
    return status;
  }

  Stream& stream_;
  Chunk chunk_;
  Notation notation_;
  std::optional<Parser> parser_;
  std::optional<Solver> solver_;
  AnswerWriter writer_;
  std::vector<Job> jobs_;    // One for each sound record.
  std::vector<Grid> grids_;  // By job.
  size_t next_record_ = 0;   // The first that is not answered.
  size_t next_job_ = 0;
  StreamResult tally_;
  std::string out_;
  std::vector<std::pair<uint64_t, std::string>> notes_;
};

}  // namespace

absl::StatusOr<StreamResult> AnswerText(Verb verb, Source puzzles,
                                        NotationHints hints, const Sink& sink,
                                        const Options& options) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<StreamResult> {
    const Stopwatch search;
    Call call(options, verb == Verb::kMinimize ? Call::kSeed : Call::kLimit);
    absl::Status status = Validate({Grid(hints.size.value_or(9))});
    if (status.ok()) status = call.Choose(hints.size.value_or(9));
    if (!status.ok()) return status;
    Stream stream{call, verb, sink, Cutter(std::move(puzzles), hints)};
    status = call.RunStream(
        {.first_scale = 512, .greatest_scale = 96 << 10, .new_piece = [&] {
           return std::make_unique<TextPiece>(stream);
         }});
    if (!status.ok()) return status;
    if (stream.result.records == 0)
      return absl::NotFoundError("there is no puzzle in it");
    stream.result.stats = call.stats(search);
    stream.result.stats.reading = stream.reading;
    return stream.result;
  });
}

}  // namespace bitsolve::sudoku

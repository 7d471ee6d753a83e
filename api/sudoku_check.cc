// The Sudoku call that checks one stream's answers against another's puzzles.
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bitsolve/api/internal/call.h"
#include "bitsolve/api/internal/sudoku_call.h"
#include "bitsolve/api/sudoku.h"
#include "bitsolve/core/sudoku/answer_writer.h"
#include "bitsolve/core/sudoku/cutter.h"

namespace bitsolve::sudoku {
namespace {

// A stream's records, one at a time.
class Records {
 public:
  Records(Source source, NotationHints hints, bool answers)
      : cutter_(std::move(source), hints, answers),
        answers_(answers),
        parser_({}, answers) {}

  // Null at the end. It is valid until the next call.
  absl::StatusOr<const Record*> Next(const Call& call) {
    while (ChunkUsed()) {
      const absl::StatusOr<bool> more =
          cutter_.Next(1 << 16, call.stop(), chunk_);
      if (!more.ok()) return more.status();
      if (!call.Stopped().ok()) return call.Stopped();
      if (!*more) return nullptr;
      if (!answers_) call.Advance(chunk_.share);
      lines_ += parser_.lines();
      parser_ = Parser(chunk_.notation, answers_);
      parser_.Parse(chunk_.text, Follows::kNothing);
      next_ = 0;
    }
    return &parser_.records()[next_++];
  }

  bool ChunkUsed() const { return next_ == parser_.records().size(); }
  uint64_t LineOf(const Record& record) const { return lines_ + record.line; }
  Notation notation() const { return chunk_.notation; }

 private:
  Cutter cutter_;
  bool answers_;
  Parser parser_;
  Chunk chunk_;
  size_t next_ = 0;
  uint64_t lines_ = 0;  // Before the chunk.
};

using Fault = std::optional<std::string>;

absl::StatusOr<Fault> Judge(const Puzzle& puzzle, const Record* answer,
                            const Records& answers, Call& call) {
  if (answer == nullptr) return Fault("there is no answer");
  if (answer->kind == Record::Kind::kPuzzle)
    return FindFault(puzzle, answer->puzzle.givens);
  if (answer->kind == Record::Kind::kInvalid) {
    return Fault(absl::StrCat("line ", answers.LineOf(*answer),
                              " of the answers: ", answer->fault));
  }
  absl::Status status = call.Choose(puzzle.givens.size());
  if (!status.ok()) return status;
  Job job = {.puzzle = &puzzle};
  if (!call.NewSolver().Decide({&job, 1}, 1)) return call.Stopped();
  return job.solutions == 0 ? std::nullopt : Fault("the puzzle has a solution");
}

absl::StatusOr<StreamResult> Check(Records& puzzles, Source answer_source,
                                   const Sink& sink, Call& call) {
  StreamResult result;
  absl::StatusOr<const Record*> puzzle = puzzles.Next(call);
  if (!puzzle.ok()) return puzzle.status();
  if (*puzzle == nullptr)
    return absl::NotFoundError("there is no puzzle in it");
  Records answers(std::move(answer_source),
                  {puzzles.notation().size, puzzles.notation().symbols}, true);
  const AnswerWriter writer = {sink.format};
  std::string out;
  for (; puzzle.value_or(nullptr) != nullptr; puzzle = puzzles.Next(call)) {
    ++result.records;
    const absl::StatusOr<const Record*> answer = answers.Next(call);
    if (!answer.ok()) return answer.status();
    absl::StatusOr<Fault> fault = Fault();
    if ((*puzzle)->kind == Record::Kind::kInvalid) {
      if (sink.note)
        sink.note(absl::StrCat("line ", puzzles.LineOf(**puzzle), ": ",
                               (*puzzle)->fault));
      writer.Word("invalid", out);
      ++result.invalid;
    } else if (fault = Judge((*puzzle)->puzzle, *answer, answers, call);
               !fault.ok()) {
      return fault.status();
    } else if (fault->has_value()) {
      writer.Fault(**fault, out);
      ++result.failed;
    } else {
      writer.Word("ok", out);
    }
    if (!puzzles.ChunkUsed() && !answers.ChunkUsed()) continue;
    const absl::Status status = sink.write(std::exchange(out, {}));
    if (!status.ok()) return status;
  }
  const absl::StatusOr<const Record*> extra =
      puzzle.ok() ? answers.Next(call) : puzzle;
  if (!extra.ok()) return extra.status();
  if (*extra == nullptr) return result;
  return absl::InvalidArgumentError(
      absl::StrCat("there are more answers than puzzles, from line ",
                   answers.LineOf(**extra), " of the answers on"));
}

}  // namespace

absl::StatusOr<StreamResult> CheckText(Source puzzles, Source answers,
                                       NotationHints hints, const Sink& sink,
                                       const Options& options) {
  return internal::CatchingLimits([&]() -> absl::StatusOr<StreamResult> {
    const Stopwatch search;
    Call call(options, Call::kNeither);
    absl::Status status = Validate({Grid(hints.size.value_or(9))});
    if (status.ok()) status = call.Choose(hints.size.value_or(9));
    if (!status.ok()) return status;
    Records records(std::move(puzzles), hints, false);
    absl::StatusOr<StreamResult> result =
        Check(records, std::move(answers), sink, call);
    if (result.ok()) result->stats = call.stats(search);
    return result;
  });
}

}  // namespace bitsolve::sudoku

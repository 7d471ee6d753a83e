// One Boggle or word search call's engine, threads and run.
#ifndef BITSOLVE_API_INTERNAL_WORDS_CALL_H_
#define BITSOLVE_API_INTERNAL_WORDS_CALL_H_

#include "bitsolve/api/internal/stream_call.h"
#include "bitsolve/api/words.h"
#include "bitsolve/parallel/words/finder.h"

namespace bitsolve::words {

// InvalidArgument unless the board's sizes and tiles agree.
absl::Status Validate(const Board& board);

class Call : public internal::StreamCall {
 public:
  using StreamCall::StreamCall;

  // Checks the options, and picks the engine: `automatic` unless they name one.
  absl::Status Choose(Method automatic);

  // These require that Choose has succeeded.
  Method method() const { return method_; }
  Finder NewFinder(const Dictionary& dictionary, Moves moves) {
    return {dictionary.lexicon(), method_, isa(), moves, run()};
  }

 private:
  Method method_ = Method::kFrontier;
};

}  // namespace bitsolve::words

#endif  // BITSOLVE_API_INTERNAL_WORDS_CALL_H_

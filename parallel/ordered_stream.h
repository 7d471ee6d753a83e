// Works through a stream on several threads, and delivers it in order.
#ifndef BITSOLVE_PARALLEL_ORDERED_STREAM_H_
#define BITSOLVE_PARALLEL_ORDERED_STREAM_H_

#include <functional>
#include <memory>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "bitsolve/core/stop.h"

namespace bitsolve {

// Holds one piece of the stream at a time, and is used again for later ones.
class Piece {
 public:
  virtual ~Piece() = default;

  // Takes the next piece, which should be about `scale` items or bytes, and
  // returns how many it took: 0 at the end. One call at a time, in order.
  virtual absl::StatusOr<size_t> Take(size_t scale) = 0;

  // Runs beside other pieces' calls.
  virtual void Work() = 0;

  // One call at a time, in the order taken. It may start threads of its own.
  virtual absl::Status Deliver() = 0;
};

struct StreamSpec {
  int threads = 1;

  // Pieces grow from the first scale to the greatest, or until one takes a few
  // milliseconds.
  size_t first_scale = 1;
  size_t greatest_scale = 1;

  std::function<std::unique_ptr<Piece>()> new_piece;
};

struct StreamEnd {
  // The first error in stream order, once all before it is delivered.
  absl::Status status;
  int threads = 1;
};

// An error in delivery requests `stop`.
StreamEnd RunOrderedStream(const StreamSpec& spec, Stop& stop);

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_ORDERED_STREAM_H_

// Lists a board's solutions in lexicographic order, on several threads.
#ifndef BITSOLVE_PARALLEL_QUEENS_LISTING_H_
#define BITSOLVE_PARALLEL_QUEENS_LISTING_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "bitsolve/bitboard/queens/given_board.h"
#include "bitsolve/core/meter.h"
#include "bitsolve/parallel/ordered_stream.h"

namespace bitsolve::queens {

// Solutions that follow each other.
struct Batch {
  size_t count = 0;
  std::vector<uint8_t> columns;  // Of each in turn.
  std::string text;              // For the listing's own use.
};

struct Listing {
  const Board& board;  // Up to kMaxListSize.
  bool unique;         // Only the least of each class. For an empty board.
  Method method;       // kNaive, kBitmask or kFrontier.
  Isa isa;
  int threads;

  // Runs on each batch beside other work.
  std::function<void(Batch&)> prepare;

  // Gets the batches in order. An error ends the listing.
  std::function<absl::Status(Batch&)> deliver;
};

// If the run stops, what was delivered is a first part of the list.
StreamEnd RunListing(const Listing& listing, Run& run);

}  // namespace bitsolve::queens

#endif  // BITSOLVE_PARALLEL_QUEENS_LISTING_H_

// Several processes that work on one count.
#ifndef BITSOLVE_PARALLEL_CLUSTER_H_
#define BITSOLVE_PARALLEL_CLUSTER_H_

#include <string>
#include <vector>

#include "bitsolve/core/meter.h"
#include "bitsolve/parallel/unit_sum.h"

namespace bitsolve {

// One process leads: it owns the queue and the ledger, and works too. Every
// process calls Meet, and then Lead or Follow. If one fails, the whole job must
// be ended, or the others wait for it.
class Cluster {
 public:
  struct Member {
    std::string host;
    std::string build;
    std::string isa;
    int threads = 1;
  };

  struct Meeting {
    std::vector<Member> members;  // For the leader alone, itself first.
    int idle_cores = 0;           // On all the members' machines.
  };

  virtual ~Cluster() = default;

  virtual bool leads() const = 0;
  virtual Meeting Meet(const Member& self) = 0;

  // These return how many threads this process used.
  virtual int Lead(UnitQueue& queue, const Units& units, int threads,
                   Run& run) = 0;
  virtual int Follow(const Units& units, int threads, Run& run) = 0;
};

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_CLUSTER_H_

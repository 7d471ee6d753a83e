// A cluster of the ranks of an MPI job.
#ifndef BITSOLVE_PARALLEL_MPI_MPI_CLUSTER_H_
#define BITSOLVE_PARALLEL_MPI_MPI_CLUSTER_H_

#include "bitsolve/parallel/cluster.h"

namespace bitsolve {

// Starts MPI, and ends it when destroyed. Rank 0 leads.
class MpiCluster final : public Cluster {
 public:
  MpiCluster();
  MpiCluster(const MpiCluster&) = delete;
  MpiCluster& operator=(const MpiCluster&) = delete;
  ~MpiCluster() override;

  bool leads() const override { return rank_ == 0; }
  Meeting Meet(const Member& self) override;
  int Lead(UnitQueue& queue, const Units& units, int threads,
           Run& run) override;
  int Follow(const Units& units, int threads, Run& run) override;

 private:
  int rank_ = 0;
  int ranks_ = 1;
};

}  // namespace bitsolve

#endif  // BITSOLVE_PARALLEL_MPI_MPI_CLUSTER_H_

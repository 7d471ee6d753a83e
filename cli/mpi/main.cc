// The program `bitsolve-mpi`: `queens count` on the ranks of an MPI job.
#include <cstdlib>

#include "bitsolve/cli/program.h"
#include "bitsolve/parallel/mpi/mpi_cluster.h"

int main(int argc, char** argv) {
  namespace cli = bitsolve::cli;
  cli::Command queens = cli::QueensCommand();
  std::erase_if(queens.verbs,
                [](const cli::Command& verb) { return verb.name != "count"; });
  const cli::Command program = {
      .name = "bitsolve-mpi",
      .summary = "Counts N-Queens on the ranks of an MPI job",
      .verbs = {queens}};
  cli::Monitor::BlockSignals();  // Before MPI starts threads of its own.
  bitsolve::MpiCluster cluster;
  const cli::Exit exit =
      cli::RunProgram(program, {argv, static_cast<size_t>(argc)}, &cluster);
  // The other ranks may be waiting for this one. The launcher ends them all.
  if (exit != cli::Exit::kAnswered) std::_Exit(static_cast<int>(exit));
}

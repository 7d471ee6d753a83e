// Runs programs, and measures their time and memory.
#ifndef BITSOLVE_BENCH_LAUNCHER_H_
#define BITSOLVE_BENCH_LAUNCHER_H_

#include <sys/types.h>

#include <string>
#include <vector>

namespace bitsolve::bench {

struct Finished {
  int exit_code = -1;  // Or -1 if it did not start, or a signal ended it.
  double seconds = 0;
  double peak_megabytes = 0;
};

// `words[0]` is looked up on the PATH. Standard output goes to the file
// `output`, unless that is empty.
Finished RunProgram(const std::vector<std::string>& words,
                    const std::string& output = "");

// Linux counts a parent's peak memory in that of a child. So programs whose
// memory matters are run by a helper, which is forked while this one is small.
class Launcher {
 public:
  // Make it before any large input. What it runs has no standard error.
  Launcher();
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  Finished Run(const std::vector<std::string>& words,
               const std::string& output) const;

 private:
  int socket_;
  pid_t helper_;
};

// The `bitsolve` that lies beside this program.
std::string ProgramPath();

}  // namespace bitsolve::bench

#endif  // BITSOLVE_BENCH_LAUNCHER_H_

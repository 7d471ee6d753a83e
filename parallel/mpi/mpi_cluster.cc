// A follower sends a request for each unit that it can hold, and then each
// subtotal, which asks for another. Each gets one reply: a unit, or kNoMore. On
// each side one thread does all the talking, and naps in between, since a
// blocking call would spin on a core that has counting to do.
#include "bitsolve/parallel/mpi/mpi_cluster.h"

#include <mpi.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <thread>

#include "absl/cleanup/cleanup.h"

namespace bitsolve {
namespace {

constexpr uint64_t kNoMore = ~uint64_t{0};
constexpr auto kNap = std::chrono::milliseconds(1);

// The unit, the solutions' two halves, the nodes and the microseconds. A first
// request has kNoMore for the unit, and the number of units wanted after it.
using Message = std::array<uint64_t, 5>;

void Send(const Message& message, int rank) {
  MPI_Send(message.data(), std::tuple_size_v<Message>, MPI_UINT64_T, rank, 0,
           MPI_COMM_WORLD);
}

// Returns the sender, if a message has come.
std::optional<int> Receive(Message& message) {
  int arrived = 0;
  MPI_Status status;
  // The first probe may only move the message along.
  for (int probes = 0; probes < 2 && arrived == 0; ++probes)
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &arrived, &status);
  if (arrived == 0) return std::nullopt;
  MPI_Recv(message.data(), std::tuple_size_v<Message>, MPI_UINT64_T,
           status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return status.MPI_SOURCE;
}

void Serve(UnitQueue& queue, int followers, Run& run) {
  uint64_t out = 0;  // Units that followers hold.
  while ((followers > 0 || out > 0) && !run.stop.Requested()) {
    Message message;
    const std::optional<int> sender = Receive(message);
    if (!sender.has_value()) {
      std::this_thread::sleep_for(kNap);
      continue;
    }
    const auto [unit, high, low, nodes, microseconds] = message;
    if (unit == kNoMore) {
      --followers;
    } else {
      --out;
      queue.Done({unit, absl::MakeUint128(high, low), nodes,
                  1e-6 * static_cast<double>(microseconds)});
      if (run.progress != nullptr) {
        run.progress->AddFraction(queue.Share(unit));
        run.progress->AddNodes(nodes);
      }
    }
    for (uint64_t wanted = unit == kNoMore ? high : 1; wanted > 0; --wanted) {
      const uint64_t next = queue.Next().value_or(kNoMore);
      out += next == kNoMore ? 0 : 1;
      Send({next}, *sender);
    }
  }
}

class RemoteQueue final : public UnitQueue {
 public:
  std::optional<uint64_t> Next() override {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return ended_ || !units_.empty(); });
    if (units_.empty()) return std::nullopt;
    const uint64_t unit = units_.front();
    units_.pop_front();
    return unit;
  }

  void Done(const Subtotal& subtotal) override {
    if (!subtotal.complete) return;
    const std::scoped_lock lock(mutex_);
    subtotals_.push_back(
        {subtotal.unit, absl::Uint128High64(subtotal.solutions),
         absl::Uint128Low64(subtotal.solutions), subtotal.nodes,
         static_cast<uint64_t>(1e6 * subtotal.seconds)});
  }

  double Share(uint64_t /*unit*/) const override { return 0; }

  // Holds `depth` units, until that many requests have come back empty.
  void Talk(uint64_t depth, const Stop& stop) {
    Send({kNoMore, depth}, 0);
    for (; depth > 0 && !stop.Requested(); std::this_thread::sleep_for(kNap)) {
      const std::scoped_lock lock(mutex_);
      for (const Message& subtotal : std::exchange(subtotals_, {}))
        Send(subtotal, 0);
      for (Message reply; Receive(reply).has_value(); changed_.notify_all()) {
        if (reply[0] == kNoMore) {
          --depth;
        } else {
          units_.push_back(reply[0]);
        }
      }
    }
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;  // Guards all below.
  std::condition_variable changed_;
  std::deque<uint64_t> units_;
  std::vector<Message> subtotals_;
  bool ended_ = false;
};

// Runs `talk` beside the counting.
template <class Talk>
int WorkWhile(const Talk& talk, UnitQueue& queue, const Units& units,
              int threads, Run& run) {
  const std::jthread talker(talk);
  absl::Cleanup on_exception = [&] { run.stop.Request(); };
  const int used = WorkThrough(queue, units, threads, run);
  std::move(on_exception).Cancel();
  return used;
}

// The launcher is not bound as its ranks are, so it knows what the job may use.
int CoresOfTheJob() {
  cpu_set_t cores;
  return sched_getaffinity(getppid(), sizeof cores, &cores) == 0
             ? CPU_COUNT(&cores)
             : 0;
}

}  // namespace

MpiCluster::MpiCluster() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
}

MpiCluster::~MpiCluster() { MPI_Finalize(); }

Cluster::Meeting MpiCluster::Meet(const Member& self) {
  struct Card {
    std::array<std::array<char, 256>, 3> texts;
    int threads;
    int idle_cores;  // Of its machine, from the first rank there.
  };
  Card own = {{}, self.threads, 0};
  self.host.copy(own.texts[0].data(), own.texts[0].size() - 1);
  self.build.copy(own.texts[1].data(), own.texts[1].size() - 1);
  self.isa.copy(own.texts[2].data(), own.texts[2].size() - 1);

  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL,
                      &machine);
  cpu_set_t bound;
  const int working = sched_getaffinity(0, sizeof bound, &bound) == 0
                          ? std::min(self.threads, CPU_COUNT(&bound))
                          : self.threads;
  int busy = CoresOfTheJob();  // Stays so on all but the first rank.
  MPI_Reduce(&working, &busy, 1, MPI_INT, MPI_SUM, 0, machine);
  MPI_Comm_free(&machine);
  own.idle_cores = std::max(0, CoresOfTheJob() - busy);

  std::vector<Card> cards(leads() ? static_cast<size_t>(ranks_) : 0);
  MPI_Gather(&own, sizeof own, MPI_BYTE, cards.data(), sizeof own, MPI_BYTE, 0,
             MPI_COMM_WORLD);
  Meeting meeting;
  for (const auto& [texts, threads, idle_cores] : cards) {
    meeting.members.push_back(
        {texts[0].data(), texts[1].data(), texts[2].data(), threads});
    meeting.idle_cores += idle_cores;
  }
  return meeting;
}

int MpiCluster::Lead(UnitQueue& queue, const Units& units, int threads,
                     Run& run) {
  return WorkWhile([&] { Serve(queue, ranks_ - 1, run); }, queue, units,
                   threads, run);
}

int MpiCluster::Follow(const Units& units, int threads, Run& run) {
  RemoteQueue queue;
  // Spare units keep the threads busy while the next are on their way.
  const auto depth = static_cast<uint64_t>(threads) + 2;
  return WorkWhile([&] { queue.Talk(depth, run.stop); }, queue, units, threads,
                   run);
}

}  // namespace bitsolve

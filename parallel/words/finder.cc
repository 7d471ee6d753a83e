#include "bitsolve/parallel/words/finder.h"

#include <algorithm>
#include <mutex>

#include "bitsolve/core/words/letters.h"
#include "bitsolve/core/words/naive.h"
#include "bitsolve/parallel/runner.h"

namespace bitsolve::words {
namespace {

// A thread's copy of the trie costs about as much as searching this many.
constexpr size_t kCellsPerThread = 4096;

// Hands out a large board's rows, and tells each thread what the others found.
class SharedRows {
 public:
  SharedRows(const Field& field, double share)
      : rows_(field.board().rows), share_(share) {}

  void Work(TrieSearch& search, Run& run) {
    std::vector<TrieFind> fresh;
    std::vector<uint32_t> found_elsewhere;
    for (size_t known = 0, row = 0; !run.stop.Requested();) {
      {
        // All that is logged is from rows before the next, so a path that is
        // given up for it would have come later.
        const std::scoped_lock lock(mutex_);
        for (found_elsewhere.clear(); known < log_.size(); ++known)
          found_elsewhere.push_back(log_[known].second.node);
        for (TrieFind& find : fresh) log_.emplace_back(row, std::move(find));
        known = log_.size();
        row = next_row_++;
      }
      if (row >= rows_) return;
      for (const uint32_t node : found_elsewhere) search.Retire(node);
      fresh.clear();
      Meter meter(run, share_ / static_cast<double>(rows_));
      search.SearchRow(row, fresh, meter);
      meter.Finish();
    }
  }

  // Each word once, from the first row that has it.
  void MoveTo(std::vector<TrieFind>& finds) {
    std::ranges::sort(log_, {}, [](const auto& entry) {
      return std::pair(entry.second.node, entry.first);
    });
    for (auto& [row, find] : log_) {
      if (finds.empty() || finds.back().node != find.node)
        finds.push_back(std::move(find));
    }
  }

 private:
  size_t rows_;
  double share_;
  std::mutex mutex_;  // Guards all below.
  size_t next_row_ = 0;
  std::vector<std::pair<size_t, TrieFind>> log_;
};

}  // namespace

OneByOne::OneByOne(Method method, const Board& board,
                   const TileSpellings& tiles, Moves moves)
    : tiles_(tiles), moves_(moves) {
  field_.Lay(board, tiles, moves);
  if (method != Method::kNaive) single_.emplace(field_);
}

std::optional<Path> OneByOne::Find(absl::string_view spelling, Meter& meter) {
  if (single_.has_value()) return single_->Find(spelling, meter);
  return FindNaively(field_.board(), tiles_, moves_, spelling, meter);
}

Finder::Finder(const Lexicon& lexicon, Method method, Isa isa, Moves moves,
               Run& run)
    : lexicon_(lexicon),
      method_(method),
      moves_(moves),
      run_(run),
      tiles_(lexicon.list.alphabet()) {
  if (method == Method::kFrontier && moves != Moves::kStraight) {
    frontier_ = NewFrontier(isa, lexicon.trie, lexicon.list.alphabet());
  }
}

void Finder::Try(std::span<BoardJob> jobs) {
  if (frontier_ != nullptr) {
    Meter meter(run_, 0);
    frontier_->Try(jobs, moves_, meter);
    meter.Finish();
  }
  for (BoardJob& job : jobs) {
    if (frontier_ == nullptr) job.finished = false;
    if (!job.finished && job.board->tiles.size() < 2 * kCellsPerThread)
      Finish(job, 1, 0);
  }
}

int Finder::Finish(BoardJob& job, int threads, double share) {
  Finds finds;
  const int used = Search(*job.board, false, threads, share, finds);
  job.finished = used > 0;
  job.score = {0, finds.in_trie.size() + finds.in_list.size()};
  for (const TrieFind& find : finds.in_trie)
    job.score.points += lexicon_.trie.PointsOf(find.node);
  for (const auto& [word, path] : finds.in_list)
    job.score.points += Points(lexicon_.list[word].size());
  return used;
}

int Finder::Find(const Board& board, bool paths, int threads,
                 std::vector<FoundWord>& words) {
  Finds finds;
  std::vector<uint32_t> nodes;
  BoardJob job = {&board, &nodes};
  Meter meter(run_, 0);
  if (frontier_ != nullptr) frontier_->Try({&job, 1}, moves_, meter);
  const int used = job.finished ? 1 : Search(board, paths, threads, 1, finds);
  const auto add = [&](absl::string_view spelling, Path path) {
    words.push_back({AsWritten(lexicon_.list.alphabet().TextOf(spelling)),
                     spelling.size(), paths ? std::move(path) : Path()});
  };
  for (TrieFind& find : finds.in_trie)
    add(lexicon_.trie.SpellingOf(find.node), std::move(find.path));
  for (auto& [word, path] : finds.in_list)
    add(lexicon_.list[word], std::move(path));
  if (job.finished) {
    // The frontier keeps no paths. On so small a board they are quick to find.
    tiles_.Read(board);
    for (const uint32_t node : nodes) {
      const std::string spelling = lexicon_.trie.SpellingOf(node);
      add(spelling, paths ? FindNaively(board, tiles_, moves_, spelling, meter)
                                .value_or(Path())
                          : Path());
    }
  }
  meter.Finish();
  return meter.gave_up() ? 0 : used;
}

void Finder::SearchOneByOne(const Board& board, bool by_trie, double share,
                            Finds& finds) {
  const WordList& list = lexicon_.list;
  const size_t alone =
      by_trie ? lexicon_.trie.long_words().size() : list.size();
  if (alone == 0) return;
  OneByOne search(method_, board, tiles_, moves_);
  Meter meter(run_, by_trie ? 0 : share);
  for (size_t i = 0; i < alone && !meter.gave_up(); ++i) {
    const size_t word = by_trie ? lexicon_.trie.long_words()[i] : i;
    if (auto path = search.Find(list[word], meter); path.has_value())
      finds.in_list.emplace_back(word, *std::move(path));
    if (i % 1024 == 1023 && meter.Check())
      meter.Advance(1024 / static_cast<double>(alone));
  }
  meter.Finish();
}

int Finder::Search(const Board& board, bool paths, int threads, double share,
                   Finds& finds) {
  if (run_.stop.Requested()) return 0;
  tiles_.Read(board);
  const WordList& list = lexicon_.list;
  const bool by_trie = method_ == Method::kTrie || method_ == Method::kFrontier;
  SearchOneByOne(board, by_trie, share, finds);
  int used = 1;
  if (by_trie) {
    Field field;
    field.Lay(board, tiles_, moves_);
    SharedRows rows(field, share);
    std::atomic<bool> own_taken = false;
    const size_t useful =
        std::min(board.rows, board.tiles.size() / kCellsPerThread);
    used = RunOnThreads(
        static_cast<int>(std::min(static_cast<size_t>(threads), useful)),
        run_.stop, [&] {
          std::unique_ptr<TrieSearch> borrowed;
          std::unique_ptr<TrieSearch>& search =
              own_taken.exchange(true) ? borrowed : trie_search_;
          if (search == nullptr)
            search = NewTrieSearch(lexicon_.trie, list.alphabet().size());
          search->Start(field, paths);
          rows.Work(*search, run_);
        });
    rows.MoveTo(finds.in_trie);
  }
  return run_.stop.Requested() ? 0 : used;
}

}  // namespace bitsolve::words

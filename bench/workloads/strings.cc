// The workloads of parentheses, telephone keys and permutations.
#include "absl/strings/str_cat.h"
#include "bitsolve/api/parens.h"
#include "bitsolve/api/permute.h"
#include "bitsolve/api/phone.h"
#include "bitsolve/bench/workload.h"

namespace bitsolve::bench {
namespace {

// Each `call` needs no parsed input.
Workload Listing(const std::string& puzzle, size_t n, const std::string& what,
                 const std::string& operand, Size size, Call call) {
  return {.name = absl::StrCat(puzzle, "-list-", n),
          .title = absl::StrCat("List the ", what),
          .size = size,
          .command = absl::StrCat(puzzle, " list ", operand),
          .prepare = [call = std::move(call)](const Files&) { return call; },
          .reference = "naive"};
}

Workload Parens(size_t pairs, Size size) {
  return Listing("parens", pairs, absl::StrCat("words of ", pairs, " pairs"),
                 absl::StrCat(pairs), size,
                 [pairs](const Options& options, const Sink& sink) {
                   return Written(parens::ListText(pairs, sink, options));
                 });
}

Workload Phone(size_t length, Size size) {
  const std::string digits = std::string("23456789234568").substr(0, length);
  return Listing("phone", length,
                 absl::StrCat("letters of ", length, " digits"), digits, size,
                 [digits](const Options& options, const Sink& sink) {
                   return Written(phone::ListText({digits}, sink, options));
                 });
}

Workload Permute(size_t length, Size size) {
  const std::string tiles = std::string("ABCDEFGHIJ").substr(0, length);
  return Listing("permute", length,
                 absl::StrCat("orders of ", length, " letters"), tiles, size,
                 [tiles](const Options& options, const Sink& sink) {
                   return Written(permute::ListText({tiles}, sink, options));
                 });
}

// Counts too long for another engine are checked modulo this prime.
constexpr uint64_t kPrime = 1'000'000'007;

uint64_t Divide(uint64_t a, uint64_t b) {
  for (uint64_t power = kPrime - 2; power > 0; power /= 2, b = b * b % kPrime)
    a = power % 2 == 1 ? a * b % kPrime : a;
  return a;
}

uint64_t Factorial(uint64_t n) {
  uint64_t product = 1;
  for (; n > 1; --n) product = product * n % kPrime;
  return product;
}

Check HasResidue(std::function<uint64_t()> residue) {
  return [residue = std::move(residue)](const Files&, Text answer) {
    return ResidueOf(answer, kPrime) == residue();
  };
}

Workload ParensCount(size_t pairs, Size size) {
  return {.name = absl::StrCat("parens-count-", pairs),
          .title = absl::StrCat("Count the words of ", pairs, " pairs"),
          .size = size,
          .command = absl::StrCat("parens count ", pairs),
          .prepare = [pairs](const Files&) -> Call {
            return [pairs](const Options& options, const Sink&) {
              return Counted(parens::CountSolutions(pairs, options));
            };
          },
          .check = HasResidue([pairs] {
            return Divide(Factorial(2 * pairs),
                          Factorial(pairs) * Factorial(pairs + 1) % kPrime);
          })};
}

// Of 25 letters, with `copies` of each.
uint64_t SequencesResidue(size_t copies) {
  std::vector<uint64_t> product = {1};
  for (int letter = 0; letter < 25; ++letter) {
    std::vector<uint64_t> next(product.size() + copies);
    for (size_t used = 0; used <= copies; ++used) {
      const uint64_t term = Divide(1, Factorial(used));
      for (size_t i = 0; i < product.size(); ++i)
        next[i + used] = (next[i + used] + product[i] * term) % kPrime;
    }
    product = next;
  }
  uint64_t sum = 0;
  for (size_t length = 1; length < product.size(); ++length)
    sum = (sum + product[length] * Factorial(length)) % kPrime;
  return sum;
}

Workload PermuteCount(size_t copies, Size size) {
  std::string tiles;
  for (char letter = 'A'; letter < 'Z'; ++letter) tiles.append(copies, letter);
  return {
      .name = absl::StrCat("permute-count-", tiles.size()),
      .title = absl::StrCat("Count the sequences of any length of ",
                            tiles.size(), " tiles"),
      .size = size,
      .command = "permute count {text} --any-length",
      .make = [tiles] { return Files{tiles}; },
      .prepare = [](const Files& files) -> Call {
        return [&files](const Options& options, const Sink&) {
          return Counted(permute::CountSolutions({files.input, true}, options));
        };
      },
      .check = HasResidue([copies] { return SequencesResidue(copies); })};
}

Workload WithLadder(Workload workload, const char* fastest) {
  workload.ladder = {"naive", "search", fastest};
  workload.signature = true;
  return workload;
}

}  // namespace

void AddStrings(Workloads& all) {
  all.insert(
      all.end(),
      {Phone(3, Size::kSmall), WithLadder(Phone(12, Size::kUsual), "odometer"),
       Phone(14, Size::kTenfold), Parens(3, Size::kSmall),
       WithLadder(Parens(13, Size::kUsual), "bits"), Parens(15, Size::kTenfold),
       ParensCount(10, Size::kSmall), ParensCount(100'000, Size::kUsual),
       ParensCount(1'000'000, Size::kTenfold), Permute(3, Size::kSmall),
       WithLadder(Permute(9, Size::kUsual), "successor"),
       Permute(10, Size::kTenfold), PermuteCount(1, Size::kSmall),
       PermuteCount(40, Size::kUsual), PermuteCount(100, Size::kTenfold)});
}

}  // namespace bitsolve::bench

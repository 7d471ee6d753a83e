#include "bitsolve/core/parens/textbook.h"

namespace bitsolve::parens {
namespace {

bool Extend(std::string& word, size_t to_open, size_t to_close, Meter& meter,
            LineOutput& out) {
  if (to_close == 0) return out.Add(word);
  const auto add = [&](char next, size_t opens, size_t closes) {
    word.push_back(next);
    const bool go_on = meter.Visit() && Extend(word, opens, closes, meter, out);
    word.pop_back();
    return go_on;
  };
  return (to_open == 0 || add('(', to_open - 1, to_close)) &&
         (to_close == to_open || add(')', to_open, to_close - 1));
}

}  // namespace

void ListNaive(size_t pairs, Meter& meter, LineOutput& out) {
  std::string word;
  Extend(word, pairs, pairs, meter, out);
}

}  // namespace bitsolve::parens

#include "bitsolve/core/duration.h"

#include <array>
#include <cmath>

#include "absl/strings/str_format.h"

namespace bitsolve {

std::string DurationText(double seconds) {
  struct Unit {
    const char* name;
    double seconds;
  };
  constexpr std::array<Unit, 5> kUnits = {
      {{"y", 365 * 86400}, {"d", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}}};
  seconds = std::round(seconds);
  for (size_t i = 0; i + 1 < kUnits.size(); ++i) {
    const Unit large = kUnits[i];
    const Unit small = kUnits[i + 1];
    if (seconds < large.seconds) continue;
    return absl::StrFormat(
        "%.0f %s %.0f %s", std::floor(seconds / large.seconds), large.name,
        std::floor(std::fmod(seconds, large.seconds) / small.seconds),
        small.name);
  }
  return absl::StrFormat("%.0f s", seconds);
}

}  // namespace bitsolve

#include "bitsolve/parallel/ledger/format.h"

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/strip.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "bitsolve/core/digest.h"
#include "bitsolve/core/escape.h"

namespace bitsolve::ledger {
namespace {

using Text = absl::string_view;
using Json = nlohmann::json;

constexpr Text kHeaderStart =
    R"({"format":"bitsolve queens ledger","version":)";
constexpr Text kCheckStart = R"(,"check":")";
constexpr size_t kCheckDigits = 16;
constexpr size_t kCheckBytes = kCheckStart.size() + kCheckDigits + 2;

// No sound line comes near it.
constexpr size_t kMaxLineBytes = 4096;

// `body` is an object without its closing brace. The salt ties a record to its
// scheme, even if the header is lost.
std::string Sealed(Text body, Text salt) {
  return absl::StrCat(body, kCheckStart,
                      Sha256(absl::StrCat(salt, body)).substr(0, kCheckDigits),
                      "\"}");
}

bool IsSealed(Text line, Text salt) {
  return line.size() > kCheckBytes && line.size() <= kMaxLineBytes &&
         line == Sealed(line.substr(0, line.size() - kCheckBytes), salt);
}

absl::Status NewerFormat(int version) {
  return absl::InvalidArgumentError(
      absl::StrCat("its format is version ", version,
                   ", and this bitsolve reads up to version ", kVersion));
}

// The library would cut 2.5 or 2^32 + 8 down to fit.
template <class Number>
Number WholeAt(const Json& line, const char* key) {
  const Json& value = line.at(key);
  if (!value.is_number_unsigned() ||
      !std::in_range<Number>(value.get<uint64_t>()))
    throw std::out_of_range(key);
  return value.get<Number>();
}

// Throws if a field is missing or of another type.
absl::Status AddLine(const Json& line, bool header, Text scheme,
                     Contents& contents) {
  if (header && WholeAt<int>(line, "version") > kVersion)
    return NewerFormat(WholeAt<int>(line, "version"));
  if (header && line.at("scheme").get<std::string>() != scheme) {
    return absl::InvalidArgumentError(
        absl::StrCat("its units are of the scheme ",
                     line.at("scheme").get<std::string>(), ", not ", scheme));
  }
  const auto n = WholeAt<int>(line, "n");
  if (contents.n.value_or(n) != n) {
    return absl::InvalidArgumentError(
        absl::StrCat("it mixes N=", *contents.n, " and N=", n));
  }
  contents.n = n;
  contents.has_header = contents.has_header || header;
  if (line.contains("host")) {
    contents.runs.push_back({line.at("host"), line.at("build"), line.at("isa"),
                             WholeAt<int>(line, "threads")});
  } else if (!header) {
    Count count;
    if (!absl::SimpleAtoi(line.at("count").get<std::string>(), &count))
      return absl::InvalidArgumentError("a count is no number");
    std::set<Count>& known =
        contents.subtotals[WholeAt<uint64_t>(line, "unit")];
    if (line.value("again", false)) known.clear();
    known.insert(count);
    contents.seconds += line.at("seconds").get<double>();
  }
  return absl::OkStatus();
}

absl::Status UnknownForm(uint64_t line) {
  return absl::InvalidArgumentError(
      absl::StrCat("line ", line, " has a sound check and an unknown form"));
}

// For text in which no line is sound.
absl::Status WhyNoLedger(Text text) {
  int version = 0;
  const Text rest = text.substr(std::min(text.size(), kHeaderStart.size()));
  if (absl::StartsWith(text, kHeaderStart) &&
      absl::SimpleAtoi(rest.substr(0, rest.find(',')), &version) &&
      version > kVersion) {
    return NewerFormat(version);
  }
  const bool cut_header =
      !absl::StrContains(text, '\n') &&
      absl::StartsWith(kHeaderStart, text.substr(0, kHeaderStart.size()));
  return cut_header ? absl::OkStatus()
                    : absl::InvalidArgumentError("it is not a ledger");
}

}  // namespace

std::string HeaderLine(int n, Text scheme, uint64_t units) {
  return Sealed(absl::StrFormat(R"(%s%d,"n":%d,"scheme":"%s","units":%d)",
                                kHeaderStart, kVersion, n, scheme, units),
                "") +
         "\n";
}

std::string RunLine(int n, Text scheme, const Cluster::Member& member) {
  const std::string started =
      absl::FormatTime("%Y-%m-%dT%H:%M:%SZ", absl::Now(), absl::UTCTimeZone());
  return Sealed(
             absl::StrFormat(
                 R"({"n":%d,"started":"%s","host":%s,"build":%s,"isa":%s,"threads":%d)",
                 n, started, JsonString(member.host), JsonString(member.build),
                 JsonString(member.isa), member.threads),
             scheme) +
         "\n";
}

std::string UnitLine(int n, Text scheme, const Subtotal& subtotal, bool again) {
  return Sealed(absl::StrFormat(
                    R"({"n":%d,"unit":%d,"count":"%d","seconds":%.6f%s)", n,
                    subtotal.unit, subtotal.solutions, subtotal.seconds,
                    again ? R"(,"again":true)" : ""),
                scheme) +
         "\n";
}

absl::StatusOr<Contents> Parse(Text text, Text scheme) {
  Contents contents;
  size_t begin = 0;
  for (uint64_t number = 1; begin < text.size(); ++number) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    // A ledger that has been through another system may have its line ends.
    const Text line = absl::StripAsciiWhitespace(
        absl::StripPrefix(text.substr(begin, end - begin), "\ufeff"));
    const bool header = absl::StartsWith(line, kHeaderStart);
    const bool sound = IsSealed(line, header ? "" : scheme);
    if (!sound && end == text.size()) break;
    begin = end + 1;
    if (!sound && !line.empty()) contents.damaged_lines.push_back(number);
    if (!sound) continue;
    try {
      const absl::Status status =
          AddLine(Json::parse(line), header, scheme, contents);
      if (!status.ok()) return status;
    } catch (const Json::exception&) {
      return UnknownForm(number);
    } catch (const std::out_of_range&) {
      return UnknownForm(number);
    }
  }
  contents.whole_bytes = std::min(begin, text.size());
  if (const absl::Status status =
          contents.n.has_value() ? absl::OkStatus() : WhyNoLedger(text);
      !status.ok())
    return status;
  return contents;
}

}  // namespace bitsolve::ledger

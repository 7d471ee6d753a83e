// A target for each parser. It throws if the parser breaks a promise.
#ifndef BITSOLVE_TESTS_FUZZ_TARGETS_H_
#define BITSOLVE_TESTS_FUZZ_TARGETS_H_

#include <map>
#include <string>

#include "absl/strings/string_view.h"

namespace bitsolve {

using FuzzTarget = void (*)(absl::string_view input);

// Each has a folder of the same name in inputs/.
std::map<std::string, FuzzTarget> FuzzTargets();

}  // namespace bitsolve

#endif  // BITSOLVE_TESTS_FUZZ_TARGETS_H_

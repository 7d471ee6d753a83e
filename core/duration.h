// Lengths of time, for a person.
#ifndef BITSOLVE_CORE_DURATION_H_
#define BITSOLVE_CORE_DURATION_H_

#include <string>

namespace bitsolve {

// In the two largest units that it has, such as "3 h 20 min".
std::string DurationText(double seconds);

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_DURATION_H_

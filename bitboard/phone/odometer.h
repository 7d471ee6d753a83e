// Lists all the words of some keys, a block of lines at a time.
#ifndef BITSOLVE_BITBOARD_PHONE_ODOMETER_H_
#define BITSOLVE_BITBOARD_PHONE_ODOMETER_H_

#include "bitsolve/core/line_output.h"
#include "bitsolve/core/phone/textbook.h"

namespace bitsolve::phone {

// A node is a word. Requires a key.
void ListByOdometer(const Keys& keys, Meter& meter, LineOutput& out);

}  // namespace bitsolve::phone

#endif  // BITSOLVE_BITBOARD_PHONE_ODOMETER_H_

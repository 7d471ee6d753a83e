// Splits a line of a grid into its fields, however people separate them.
#ifndef BITSOLVE_CORE_FIELDS_H_
#define BITSOLVE_CORE_FIELDS_H_

#include <vector>

#include "absl/strings/string_view.h"

namespace bitsolve {

// Spaces, quotes, brackets and the lines of a drawn grid only separate. Commas,
// semicolons and tabs also end a field, so that one can be empty. A '#' starts
// a comment.
class Fields {
 public:
  // The fields point into `line`.
  void Split(absl::string_view line);

  // With the empty ones.
  const std::vector<absl::string_view>& all() const { return all_; }

  // Whether the line has a '[', a ']', and a part of a horizontal rule.
  bool opens() const { return opens_; }
  bool closes() const { return closes_; }
  bool ruled() const { return ruled_; }

 private:
  std::vector<absl::string_view> all_;
  bool opens_ = false;
  bool closes_ = false;
  bool ruled_ = false;
};

}  // namespace bitsolve

#endif  // BITSOLVE_CORE_FIELDS_H_

#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "messages/certificates.hpp"

namespace goishi::verify {

// Far inside 64 bits, so that no sum or small multiple of what is read can overflow.
using Number = std::int64_t;
inline constexpr Number largest_number = 1'000'000'000'000;

using Row = std::vector<Number>;

// The certificate does not establish its claim.
class Refutation : public Error {
 public:
  using Error::Error;
};

template <class... Arguments>
void require(bool holds, const Message& otherwise, const Arguments&... arguments) {
  if (!holds) {
    throw Refutation(otherwise(arguments...));
  }
}

}  // namespace goishi::verify

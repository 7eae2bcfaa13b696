#pragma once

#include <boost/dynamic_bitset.hpp>

#include "verify/theorems/monoid.hpp"

namespace goishi::verify {

using Elements = boost::dynamic_bitset<>;

struct Quotient {
  Monoid monoid;
  Elements is_losing;  // The P-portion.
  Labels heaps;
};

// Throws a Refutation unless it is the misère quotient of the heaps that it lists.
void require_quotient(const HeapGame& game, const Quotient& quotient, Budget& budget);

// The same for all heaps, which continue those listed with this least period. Returns 1 for each
// heap that loses by itself.
Sequence losses_by_quotient(const HeapGame& game, Quotient quotient, const Period& period,
                            Budget& budget);

}  // namespace goishi::verify

#pragma once

#include "verify/theorems/period.hpp"

// What only saves time. A fault here cannot make a false claim pass, so it needs no trust.
namespace goishi::verify {

// The mask under which the fewest heaps have an even number of its bits in their value.
Label mask_with_few_rare_heaps(const Labels& values, Budget& budget);

// Throws a Refutation if a claim that would take long to reach fails among the first heaps.
void try_to_refute_early(const HeapGame& game, const Period& claim, Budget& budget);

}  // namespace goishi::verify

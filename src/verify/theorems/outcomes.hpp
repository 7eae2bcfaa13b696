#pragma once

#include "verify/theorems/period.hpp"

// Who wins each single heap. Each of these establishes the period that it is given, or throws a
// Refutation, and returns terms that are equal just where the outcomes are.
namespace goishi::verify {

// For games that have a window. In an impartial one, `left` and `right` are the same.
Sequence outcomes_by_window(const HeapGame& left, const HeapGame& right, bool is_misere,
                            const Period& period, Budget& budget);

// From a period of the values, or of the heaps' tame types in misère play.
Sequence losses_by_values(const HeapGame& game, bool is_misere, const Period& period,
                          Budget& budget);
Sequence losses_by_tameness(const HeapGame& game, const Period& period, Budget& budget);

}  // namespace goishi::verify

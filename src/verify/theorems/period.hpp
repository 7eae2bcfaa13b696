#pragma once

#include "base/metered_vector.hpp"
#include "verify/theorems/heap_game.hpp"

namespace goishi::verify {

// How a heap plays: its nim-value, its outcome, its tame type or its element of a quotient.
using Label = std::uint32_t;
using Labels = MeteredVector<Label>;  // By heap, from 0.

// From `start` on, each term is `saltus` less than the one `length` later.
struct Period {
  Number length = 1;
  Number start = 0;
  Number saltus = 0;
};

// A table that a period continues for ever.
struct Sequence {
  Labels table;
  Period period;

  Number operator[](Number heap) const {
    const Number rounds = heap < period.start ? 0 : (heap - period.start) / period.length;
    return table[heap - rounds * period.length] + rounds * period.saltus;
  }
};

// Guy and Smith: in a finite code, labels that keep a period for this many heaps keep it for ever.
Number heaps_that_prove(const HeapGame& game, const Period& period);

// The values of the first `count` heaps of a code. The first of these picks one of the others.
Labels nim_values(const HeapGame& game, Number count, Budget& budget);
Labels octal_values(const HeapGame& game, Number count, Budget& budget);
Labels values_by_window(const HeapGame& game, Number count, Budget& budget);
Labels values_by_definition(const HeapGame& game, Number count, Budget& budget);

// Each of these throws a Refutation unless what it names is so.
Sequence require_period(Labels table, const Period& period);
Sequence require_periodic_values(const HeapGame& game, const Period& period, Budget& budget);
void require_mex_rule(const HeapGame& game, const Sequence& values, Budget& budget);
void require_least(const Sequence& sequence, const Period& claim, Budget& budget);

}  // namespace goishi::verify

#include "verify/theorems/period.hpp"

namespace goishi::verify {

// A part may not shrink to nothing, so a period from heap 0 is proved as one from heap 1.
Number heaps_that_prove(const HeapGame& game, const Period& period) {
  const Number first_repeat = std::max<Number>(period.start, 1) + period.length;
  return game.most_parts * first_repeat + std::ssize(game.digits);
}

Labels nim_values(const HeapGame& game, Number count, Budget& budget) {
  if (game.is_finite_code() && game.most_parts == 2) {
    return octal_values(game, count, budget);
  }
  return (game.has_window() ? values_by_window : values_by_definition)(game, count, budget);
}

Sequence require_period(Labels table, const Period& period) {
  for (Number heap = period.start; heap + period.length < std::ssize(table); ++heap) {
    require(table[heap + period.length] == table[heap] + period.saltus, msg::verify_period_fails,
            heap, heap + period.length);
  }
  return {std::move(table), period};
}

Sequence require_periodic_values(const HeapGame& game, const Period& period, Budget& budget) {
  const Number count = heaps_that_prove(game, period);
  Sequence values = require_period(nim_values(game, count, budget), period);
  if (period.saltus != 0 || !game.is_finite_code()) {
    require_mex_rule(game, values, budget);  // Guy and Smith's theorem does not apply.
  }
  return values;
}

// The claim must be a period of the sequence, the least one, and from the least start.
void require_least(const Sequence& sequence, const Period& claim, Budget& budget) {
  // Later heaps only repeat these comparisons.
  const Number end = std::max(claim.start, sequence.period.start) + sequence.period.length;
  const auto first_break = [&](Number length, Number saltus) {
    Number heap = claim.start;
    for (; heap < end && sequence[heap + length] == sequence[heap] + saltus; ++heap) {
      budget.spend();
    }
    return heap;
  };
  const Number broken = first_break(claim.length, claim.saltus);
  require(broken == end, msg::verify_period_fails, broken, broken + claim.length);

  // The least period divides every other.
  for (Number length = 1; length < claim.length; ++length) {
    budget.spend();
    if (claim.length % length == 0) {
      const Number saltus = sequence[claim.start + length] - sequence[claim.start];
      require(first_break(length, saltus) < end, msg::verify_shorter_period, length);
    }
  }
  const Number before = claim.start - 1;
  require(before < 0 || sequence[before + claim.length] != sequence[before] + claim.saltus,
          msg::verify_earlier_start, before);
}

}  // namespace goishi::verify

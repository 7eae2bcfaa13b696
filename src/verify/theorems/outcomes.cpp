#include "verify/theorems/outcomes.hpp"

#include "verify/theorems/options.hpp"

namespace goishi::verify {
namespace {

bool only_subtracts(const HeapGame& code) {
  for (Number taken = 0; taken < std::ssize(code.digits) + std::ssize(code.repeating); ++taken) {
    if (code.digit(taken) != 0 && code.digit(taken) != HeapGame::subtracting_digit) {
      return false;
    }
  }
  return true;
}

}  // namespace

// Ferguson: a heap of a subtraction game is the nim-heap of its value in misère play too.
Sequence losses_by_values(const HeapGame& game, bool is_misere, const Period& period,
                          Budget& budget) {
  require(!is_misere || only_subtracts(game), msg::verify_wrong_proof, "values");
  const Number losing_value = is_misere ? 1 : 0;
  const Sequence values = require_periodic_values(game, period, budget);
  Sequence losses{{}, period};
  if (period.saltus != 0) {
    losses.period = {1, period.start + 2 * period.length};  // From there all values are past 1.
  }
  for (Number heap = 0; heap < losses.period.start + losses.period.length; ++heap) {
    budget.spend();
    losses.table.push_back(values[heap] == losing_value ? 1 : 0, budget);
  }
  return losses;
}

// Conway: while every heap is tame, a position has the misère value of its nim-sum if it has a firm
// heap, and otherwise that value with 0 and 1 swapped. A label is twice the value, plus 1 if firm.
Sequence losses_by_tameness(const HeapGame& game, const Period& period, Budget& budget) {
  require(game.is_finite_code(), msg::verify_wrong_proof, "tameness");
  const auto join = [](Label a, Label b) { return (a ^ b) | (a & b & 1); };
  const auto misere_value = [](Label type) { return type % 2 == 1 ? type / 2 : (type / 2) ^ 1; };
  Labels types;
  OptionLabels options(game, budget);
  while (std::ssize(types) < heaps_that_prove(game, period)) {
    std::vector<Label> values;
    std::vector<Label> misere_values;
    for (const Label type : options.next(types, join)) {
      values.push_back(type / 2);
      misere_values.push_back(misere_value(type));
    }
    const Label value = least_missing(values);
    const Label in_misere = values.empty() ? 1 : least_missing(misere_values);
    require(value == in_misere || value + in_misere == 1, msg::verify_wild_heap, types.size());
    types.push_back(2 * value + (value == in_misere ? 1 : 0), budget);
  }
  Sequence sequence = require_period(std::move(types), period);
  for (std::size_t heap = 0; heap < sequence.table.size(); ++heap) {
    sequence.table[heap] = misere_value(sequence.table[heap]) == 0 ? 1 : 0;
  }
  return sequence;
}

}  // namespace goishi::verify

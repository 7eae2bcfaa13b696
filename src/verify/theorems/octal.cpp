// The values of a finite octal code, without trying every split.
//
// Call a value common if it has an odd number of a mask's bits, and otherwise rare. Two common
// values have a rare nim-sum, so only a split with a rare part can have a common value. The values
// are right with any mask. They come quickly with one that makes few heaps rare.
#include <bit>

#include "messages/budget.hpp"
#include "verify/hints.hpp"

namespace goishi::verify {
namespace {

// What may be taken so as to leave that many parts.
Row amounts_leaving(int parts, const HeapGame& game) {
  Row amounts;
  for (Number taken = 0; taken <= game.most_taken(); ++taken) {
    if (game.allows(taken, parts)) {
      amounts.push_back(taken);
    }
  }
  return amounts;
}

struct OctalTable {
  const HeapGame& game;
  Budget& budget;
  Row leaving_one = amounts_leaving(1, game);
  Row leaving_two = amounts_leaving(2, game);
  Labels values;
  Label mask = 0;
  MeteredVector<Number> rare_heaps;
  Row last_with_option{-1, -1};  // By value: the last heap that was seen to have such an option.

  bool is_rare(Label value) const { return std::popcount(value & mask) % 2 == 0; }

  // Brings the list up to date, now and then under a new mask.
  void list_rare_heaps() {
    Number heap = std::ssize(values) - 1;
    if (std::has_single_bit(values.size())) {
      mask = mask_with_few_rare_heaps(values, budget);
      rare_heaps.truncate(0);
      heap = 1;
    }
    for (; heap < std::ssize(values); ++heap) {
      if (is_rare(values[heap])) {
        rare_heaps.push_back(heap, budget);
      }
    }
  }

  Label value_of(Number heap) {
    const Label* const value = values.data();
    Number* const option_of = last_with_option.data();
    if (game.allows(heap, 0)) {
      option_of[0] = heap;
    }
    for (const Number taken : leaving_one) {
      if (taken < heap) {
        option_of[value[heap - taken]] = heap;
      }
    }
    const auto mark_splits_with = [&](Number part) {
      for (const Number taken : leaving_two) {
        if (const Number other = heap - taken - part; other > 0) {
          option_of[value[part] ^ value[other]] = heap;
        }
      }
    };
    std::for_each_n(rare_heaps.data(), rare_heaps.size(), mark_splits_with);

    // Every common option is marked now. A rare value is sought until no split is left.
    Number part = 1;
    for (Label mex = 0;; ++mex) {
      const Number last_part = option_of[mex] != heap && is_rare(mex) ? heap / 2 : 0;
      for (; option_of[mex] != heap && part <= last_part; ++part) {
        mark_splits_with(part);
      }
      if (option_of[mex] != heap) {
        const std::size_t splits = leaving_two.size() * (rare_heaps.size() + part);
        budget.spend(1 + (leaving_one.size() + splits) / 8);
        return mex;
      }
    }
  }
};

}  // namespace

Labels octal_values(const HeapGame& game, Number count, Budget& budget) {
  OctalTable table{game, budget};
  table.values.reserve(count, budget);
  for (Number heap = 0; heap < count; ++heap) {
    budget.report({&msg::unit_heaps, table.values.size(), count});
    const Label value = table.value_of(heap);
    table.values.push_back(value, budget);
    table.list_rare_heaps();
    // No nim-sum or mex of the values so far is above this power of 2.
    const std::size_t bound = std::bit_ceil(value + 1);
    table.last_with_option.resize(std::max(table.last_with_option.size(), bound + 1), -1);
  }
  return std::move(table.values);
}

}  // namespace goishi::verify

#pragma once

#include "words/expression/expression.hpp"

// Evaluation with no shortcuts, which is where machine words fall back to.
namespace goishi::words {

bool holds_exactly(const Expression& test, std::span<const Integer> values);
std::optional<Integer> exact_whole_value(const Expression& number, std::span<const Integer> values);

// The bits that it takes to hold a constant exactly, or the most that any may take.
std::uint64_t exact_bit_length(const Expression& constant);

// Whether a comparison holds between numbers whose difference has this sign.
constexpr bool order_satisfies(Op comparison, int sign) {
  switch (comparison) {
    case Op::equal:
      return sign == 0;
    case Op::unequal:
      return sign != 0;
    case Op::less:
      return sign < 0;
    case Op::at_most:
      return sign <= 0;
    case Op::greater:
      return sign > 0;
    default:
      return sign >= 0;
  }
}

// The comparison that says the same with its sides swapped.
constexpr Op mirrored(Op comparison) {
  switch (comparison) {
    case Op::less:
      return Op::greater;
    case Op::at_most:
      return Op::at_least;
    case Op::greater:
      return Op::less;
    case Op::at_least:
      return Op::at_most;
    default:
      return comparison;
  }
}

constexpr bool is_comparison(Op op) {
  return op >= Op::equal && op <= Op::at_least;
}

}  // namespace goishi::words

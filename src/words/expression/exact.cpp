#include "words/expression/exact.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "words/expression/number_theory.hpp"
#include "words/expression/surds.hpp"

// NOLINTBEGIN(misc-no-recursion): the parser limits the depth of an expression.
namespace goishi::words {
namespace {

class ExactEvaluation {
 public:
  explicit ExactEvaluation(std::span<const Integer> values) : values_(values) {}

  std::optional<Integer> whole(const Expression& number) {
    const Value found = value(number);
    return found ? surds_.as_whole(*found) : std::nullopt;
  }

  std::uint64_t bit_length(const Expression& number) {
    const Value found = value(number);
    return found ? found->bit_length() : 0;
  }

  // A test of numbers, not of other tests.
  bool passes(const Expression& test) {
    const std::vector<Expression>& operands = test.operands;
    if (is_comparison(test.op)) {
      return compares(test.op, operands[0], operands[1]);
    }
    if (test.op == Op::in) {
      return std::any_of(operands.begin() + 1, operands.end(),
                         [&](const Expression& item) { return matches(operands[0], item); });
    }
    const std::optional<Integer> first = whole(operands[0]);
    if (!first || operands.size() == 1) {
      return first && has_property(test.op, *first);
    }
    const std::optional<Integer> second = whole(operands[1]);
    return second && are_related(test.op, *first, *second);
  }

 private:
  using Value = std::optional<Surd>;

  static Value from_whole(const std::optional<Integer>& number) {
    return number ? Value(Surd::whole(*number)) : std::nullopt;
  }

  bool compares(Op comparison, const Expression& left, const Expression& right) {
    const Value a = value(left);
    const Value b = value(right);
    return a && b && order_satisfies(comparison, surds_.compare(*a, *b));
  }

  bool matches(const Expression& subject, const Expression& item) {
    if (item.op != Op::range) {
      return compares(Op::equal, subject, item);
    }
    return whole(subject) && compares(Op::at_least, subject, item.operands[0]) &&
           compares(Op::at_most, subject, item.operands[1]);
  }

  Value value(const Expression& number) {
    switch (number.op) {
      case Op::number:
        return Surd::whole(number.number);
      case Op::variable:
        return Surd::whole(values_[number.variable]);
      case Op::phi:
        return surds_.multiply(Surds::add(Surd::whole(1), *surds_.root(Surd::whole(5))), {{1}, 2});
      default:
        break;
    }
    Value result = value(number.operands.front());
    if (number.operands.size() == 1) {
      return result ? apply(number.op, *result) : std::nullopt;
    }
    for (std::size_t index = 1; result && index < number.operands.size(); ++index) {
      const Value operand = value(number.operands[index]);
      result = operand ? apply(number.op, *result, *operand) : std::nullopt;
    }
    return result;
  }

  Value apply(Op op, const Surd& a) {
    switch (op) {
      case Op::negate:
        return Surds::negate(a);
      case Op::floor:
        return Surd::whole(surds_.floor(a));
      case Op::ceil:
        return Surd::whole(-surds_.floor(Surds::negate(a)));
      case Op::abs:
        return surds_.sign(a) < 0 ? Surds::negate(a) : a;
      case Op::sqrt:
        return surds_.root(a);
      default:
        const std::optional<Integer> number = surds_.as_whole(a);
        return number ? from_whole(digit_measure(op, *number)) : std::nullopt;
    }
  }

  Value apply(Op op, const Surd& a, const Surd& b) const {
    switch (op) {
      case Op::add:
        return Surds::add(a, b);
      case Op::subtract:
        return Surds::add(a, Surds::negate(b));
      case Op::multiply:
        return surds_.multiply(a, b);
      case Op::divide: {
        const Value inverse = surds_.invert(b);
        return inverse ? Value(surds_.multiply(a, *inverse)) : std::nullopt;
      }
      case Op::raise: {
        const std::optional<Integer> exponent = surds_.as_whole(b);
        return exponent ? surds_.raise(a, *exponent) : std::nullopt;
      }
      case Op::min:
        return surds_.compare(a, b) <= 0 ? a : b;
      case Op::max:
        return surds_.compare(a, b) >= 0 ? a : b;
      default:
        const std::optional<Integer> first = surds_.as_whole(a);
        const std::optional<Integer> second = surds_.as_whole(b);
        return first && second ? from_whole(combine_wholes(op, *first, *second)) : std::nullopt;
    }
  }

  std::span<const Integer> values_;
  Surds surds_;
};

}  // namespace

bool holds_exactly(const Expression& test, std::span<const Integer> values) {
  const auto is_true = [&](const Expression& part) { return holds_exactly(part, values); };
  switch (test.op) {
    case Op::negation:
      return !is_true(test.operands.front());
    case Op::all:
      return std::all_of(test.operands.begin(), test.operands.end(), is_true);
    case Op::any:
      return std::any_of(test.operands.begin(), test.operands.end(), is_true);
    default:
      return ExactEvaluation(values).passes(test);
  }
}

std::optional<Integer> exact_whole_value(const Expression& number,
                                         std::span<const Integer> values) {
  return ExactEvaluation(values).whole(number);
}

std::uint64_t exact_bit_length(const Expression& constant) {
  try {
    return ExactEvaluation({}).bit_length(constant);
  } catch (const BudgetEnded&) {
    return Surd::most_bits;  // Whoever needs its value will say that it is out of reach.
  }
}

}  // namespace goishi::words
// NOLINTEND(misc-no-recursion)

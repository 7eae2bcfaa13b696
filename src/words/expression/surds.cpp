#include "words/expression/surds.hpp"

#include <algorithm>
#include <bit>

#include "base/error.hpp"
#include "messages/words_expression.hpp"

// NOLINTBEGIN(misc-no-recursion): each call has one root fewer.
namespace goishi::words {
namespace {

constexpr std::size_t most_roots = 5;

std::uint64_t longest(const std::vector<Integer>& terms) {
  std::uint64_t bits = 0;
  for (const Integer& term : terms) {
    bits = std::max(bits, term.bit_length());
  }
  return bits;
}

// a * x + b * y.
std::vector<Integer> blend(const Integer& a, const std::vector<Integer>& x, const Integer& b,
                           const std::vector<Integer>& y) {
  std::vector<Integer> sum(std::max(x.size(), y.size()));
  for (std::size_t index = 0; index < sum.size(); ++index) {
    sum[index] = (index < x.size() ? a * x[index] : 0) + (index < y.size() ? b * y[index] : 0);
  }
  return sum;
}

// low + high * the root that doubles `half` terms.
std::vector<Integer> rejoin(std::vector<Integer> low, const std::vector<Integer>& high,
                            std::size_t half) {
  low.resize(half);
  low.insert(low.end(), high.begin(), high.end());
  low.resize(2 * half);
  return low;
}

// Drops the roots that are not used, and keeps the numbers within reach.
Surd settle(Surd a) {
  const auto is_zero = [](const Integer& term) { return term == 0; };
  while (a.terms.size() > 1 &&
         std::all_of(a.terms.begin() + std::ssize(a.terms) / 2, a.terms.end(), is_zero)) {
    a.terms.resize(a.terms.size() / 2);
  }
  if (a.denominator.bit_length() > 32) {
    Integer common = a.denominator;
    for (const Integer& term : a.terms) {
      common = gcd(common, term);
    }
    for (Integer& term : a.terms) {
      term = term / common;
    }
    a.denominator = a.denominator / common;
  }
  if (a.bit_length() > Surd::most_bits) {
    throw BudgetEnded(StopReason::reach, msg::words_number_out_of_reach());
  }
  return a;
}

}  // namespace

std::uint64_t Surd::bit_length() const {
  return std::max(longest(terms), denominator.bit_length());
}

Surd Surds::add(const Surd& a, const Surd& b) {
  return settle(
      {blend(b.denominator, a.terms, a.denominator, b.terms), a.denominator * b.denominator});
}

Surd Surds::negate(Surd a) {
  for (Integer& term : a.terms) {
    term = -term;
  }
  return a;
}

Surd Surds::multiply(const Surd& a, const Surd& b) const {
  return settle({product(a.terms, b.terms), a.denominator * b.denominator});
}

std::optional<Surd> Surds::invert(const Surd& a) const {
  if (sign(a) == 0) {
    return std::nullopt;
  }
  if (a.terms.size() == 1) {
    const Integer unit = sign(a);
    return Surd{{unit * a.denominator}, unit * a.terms.front()};
  }
  const Halves halves = halve(a.terms);
  const std::optional<Surd> inverse_norm = invert({norm(halves), a.denominator});
  if (!inverse_norm) {
    // The conjugate is 0, so the two halves are equal.
    return invert({blend(2, halves.low, 0, {}), a.denominator});
  }
  return multiply({rejoin(halves.low, blend(-1, halves.high, 0, {}), halves.low.size())},
                  *inverse_norm);
}

std::optional<Surd> Surds::raise(const Surd& base, const Integer& exponent) const {
  if (exponent < 0) {
    const std::optional<Surd> inverse = invert(base);
    return inverse ? raise(*inverse, -exponent) : std::nullopt;
  }
  const std::optional<Integer> whole = as_whole(base);
  if (whole && whole->bit_length() <= 1 && exponent > 0) {
    return Surd::whole(exponent.is_odd() ? *whole : *whole * *whole);
  }
  Surd result = Surd::whole(1);
  for (std::uint64_t place = exponent.bit_length(); place-- > 0;) {
    result = multiply(result, result);
    result = exponent.bit(place) ? multiply(result, base) : result;
  }
  return result;
}

std::optional<Surd> Surds::root(const Surd& a) {
  if (sign(a) <= 0) {
    return sign(a) == 0 ? std::optional(Surd::whole(0)) : std::nullopt;
  }
  // sqrt(x / d) = sqrt(x * d) / d.
  const Terms radicand = blend(a.denominator, a.terms, 0, {});
  if (radicand.size() == 1) {
    const Integer whole_root = floor_sqrt(radicand.front());
    if (whole_root * whole_root == radicand.front()) {
      return Surd{{whole_root}, a.denominator};
    }
  }
  const auto index = std::find(radicands_.begin(), radicands_.end(), radicand) - radicands_.begin();
  if (index == std::ssize(radicands_)) {
    if (radicands_.size() == most_roots) {
      throw BudgetEnded(StopReason::reach, msg::words_too_many_roots(most_roots));
    }
    radicands_.push_back(radicand);
  }
  return Surd{rejoin({}, {1}, std::size_t{1} << index), a.denominator};
}

// An approximation proposes, and exact signs decide.
Integer Surds::floor(const Surd& a) const {
  if (a.terms.size() == 1) {
    return a.terms.front() / a.denominator;
  }
  std::uint64_t places = longest(a.terms) + 4;
  while (true) {
    const Integer guess = (approximate(a.terms, places) >> places) / a.denominator;
    const auto reaches = [&](const Integer& whole) {
      return sign(blend(1, a.terms, -whole, {a.denominator})) >= 0;
    };
    const bool is_low = reaches(guess);
    if (is_low != reaches(is_low ? guess + 1 : guess - 1)) {
      return is_low ? guess : guess - 1;
    }
    if (is_low && !reaches(guess + 2)) {
      return guess + 1;
    }
    places *= 2;
  }
}

std::optional<Integer> Surds::as_whole(const Surd& a) const {
  Integer below = floor(a);
  if (sign(blend(1, a.terms, -below, {a.denominator})) != 0) {
    return std::nullopt;
  }
  return below;
}

Surds::Halves Surds::halve(const Terms& terms) const {
  const auto middle = terms.begin() + std::ssize(terms) / 2;
  const auto last_root = static_cast<std::size_t>(std::countr_zero(terms.size()) - 1);
  return {{terms.begin(), middle}, {middle, terms.end()}, radicands_[last_root]};
}

Surds::Terms Surds::product(const Terms& a, const Terms& b) const {
  if (a.size() < b.size()) {
    return product(b, a);
  }
  if (b.size() == 1) {
    return blend(b.front(), a, 0, {});
  }
  const Halves x = halve(a);
  if (b.size() < a.size()) {
    return rejoin(product(x.low, b), product(x.high, b), x.low.size());
  }
  const Halves y = halve(b);
  return rejoin(blend(1, product(x.low, y.low), 1, product(product(x.high, y.high), x.radicand)),
                blend(1, product(x.low, y.high), 1, product(x.high, y.low)), x.low.size());
}

Surds::Terms Surds::norm(const Halves& halves) const {
  return blend(1, product(halves.low, halves.low), -1,
               product(product(halves.high, halves.high), halves.radicand));
}

int Surds::sign(const Terms& terms) const {
  if (terms.size() == 1) {
    return (terms.front() > 0 ? 1 : 0) - (terms.front() < 0 ? 1 : 0);
  }
  const Halves halves = halve(terms);
  const int low = sign(halves.low);
  const int high = sign(halves.high);
  if (low * high >= 0) {
    return low != 0 ? low : high;
  }
  return low * sign(norm(halves));
}

// The value times 2^places.
Integer Surds::approximate(const Terms& terms, std::uint64_t places) const {
  if (terms.size() == 1) {
    return terms.front() * (Integer(1) << places);
  }
  const Halves halves = halve(terms);
  const Integer radicand = std::max(approximate(halves.radicand, places), Integer(0));
  return approximate(halves.low, places) +
         (approximate(halves.high, places) * floor_sqrt(radicand << places) >> places);
}

}  // namespace goishi::words
// NOLINTEND(misc-no-recursion)

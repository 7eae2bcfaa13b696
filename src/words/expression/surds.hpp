#pragma once

#include <optional>
#include <vector>

#include "base/integer.hpp"

namespace goishi::words {

// A number made from fractions and square roots. With k roots it has 2^k terms: term i is the
// coefficient of the product of the roots whose bits are set in i.
struct Surd {
  std::vector<Integer> terms;
  Integer denominator = 1;  // Above 0.

  static Surd whole(Integer number) { return {{std::move(number)}}; }

  // Of its longest term, or of its denominator. Past most_bits it is out of reach.
  static constexpr std::uint64_t most_bits = 1 << 20;
  std::uint64_t bit_length() const;
};

// Exact arithmetic in a tower of square roots, which grows as roots are taken. The roots need not
// be independent, because every question comes down to a sign, and a + b * sqrt(r) has the sign
// that comparing a^2 with b^2 * r gives. Throws BudgetEnded for a number that is out of reach.
class Surds {
 public:
  static Surd add(const Surd& a, const Surd& b);
  static Surd negate(Surd a);
  Surd multiply(const Surd& a, const Surd& b) const;

  // These are empty where the value is undefined.
  std::optional<Surd> invert(const Surd& a) const;
  std::optional<Surd> raise(const Surd& base, const Integer& exponent) const;
  std::optional<Surd> root(const Surd& a);

  int sign(const Surd& a) const { return sign(a.terms); }
  int compare(const Surd& a, const Surd& b) const { return sign(add(a, negate(b))); }
  Integer floor(const Surd& a) const;
  std::optional<Integer> as_whole(const Surd& a) const;

 private:
  using Terms = std::vector<Integer>;

  // low + high * sqrt(radicand), for the last root that the terms have.
  struct Halves {
    Terms low;
    Terms high;
    const Terms& radicand;
  };

  Halves halve(const Terms& terms) const;
  Terms product(const Terms& a, const Terms& b) const;
  Terms norm(const Halves& halves) const;
  int sign(const Terms& terms) const;
  Integer approximate(const Terms& terms, std::uint64_t places) const;

  std::vector<Terms> radicands_;  // Each is above 0, and uses only the roots before it.
};

}  // namespace goishi::words

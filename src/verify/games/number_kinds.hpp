#pragma once

#include <array>
#include <cmath>
#include <utility>

#include "verify/basics.hpp"

// For the named subtraction sets, and for rules in words.
namespace goishi::verify {

inline bool is_square(Number number) {
  const Number root = std::llround(std::sqrt(std::abs(number)));
  return root * root == number;
}

inline bool is_cube(Number number) {
  const Number root = std::llround(std::cbrt(number));
  return root * root * root == number;
}

inline bool is_triangular(Number number) {
  return is_square(8 * number + 1);
}

inline bool is_fibonacci(Number number) {
  Number term = 0;
  for (Number next = 1; term < number;) {
    term = std::exchange(next, term + next);
  }
  return term == number;
}

inline bool is_prime(Number number) {
  for (Number divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) {
      return false;
    }
  }
  return number >= 2;
}

inline constexpr std::array named_sets{
    std::pair{"squares", &is_square}, std::pair{"cubes", &is_cube},
    std::pair{"triangular", &is_triangular}, std::pair{"fibonacci", &is_fibonacci},
    std::pair{"primes", &is_prime}};

}  // namespace goishi::verify

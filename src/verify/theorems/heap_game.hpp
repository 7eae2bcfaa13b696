#pragma once

#include "verify/basics.hpp"

namespace goishi::verify {

// A game in which a move takes stones from one heap and leaves the rest in up to three parts.
struct HeapGame {
  static constexpr std::uint8_t subtracting_digit = 3;

  std::vector<std::uint8_t> digits{0};  // By the stones taken. Bit k allows k parts.
  std::vector<std::uint8_t> repeating;  // The digits after those, over and over.
  bool (*is_amount)(Number) = nullptr;  // In their place, for a set such as the squares.
  bool needs_unequal_parts = false;
  int most_parts = 1;

  unsigned digit(Number taken) const {
    if (taken < std::ssize(digits)) {
      return digits[taken];
    }
    if (is_amount != nullptr) {
      return is_amount(taken) ? subtracting_digit : 0;
    }
    return repeating.empty() ? 0 : repeating[(taken - digits.size()) % repeating.size()];
  }
  bool allows(Number taken, int parts) const { return (digit(taken) >> parts & 1) != 0; }

  Number most_taken() const {
    return is_amount == nullptr && repeating.empty() ? std::ssize(digits) - 1 : largest_number;
  }

  // A finite subtraction set is a code too.
  bool is_code() const { return is_amount == nullptr && !needs_unequal_parts; }
  bool is_finite_code() const { return is_code() && repeating.empty(); }
  bool has_window() const { return is_finite_code() && most_parts == 1; }
};

}  // namespace goishi::verify

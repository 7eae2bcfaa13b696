#pragma once

#include <cstdint>
#include <string_view>

namespace goishi {

// Reading a game or a position, and writing it out, never look at the clock. These limits keep both
// short, also where a few letters stand for a long number.
inline constexpr std::uint64_t most_typed_words = 1'000'000;
inline constexpr std::uint64_t most_long_digits = 10'000'000;

constexpr std::uint64_t digits_in(std::uint64_t bits) {
  return bits * 30'103 / 100'000;
}

// The digits of all the long numbers in one input.
class LongDigits {
 public:
  // Throws InputError past most_long_digits.
  void add(std::uint64_t digits);
  std::uint64_t count() const { return count_; }

 private:
  std::uint64_t count_ = 0;
};

// The size of what one question has to read.
class InputSize {
 public:
  // Throws InputError as soon as it has seen enough of the text to pass a limit.
  void add(std::string_view typed);

  // About the memory that it takes to hold the position, judge it and explain it, beyond the
  // little that counts as the program's own.
  std::uint64_t working_bytes() const;

 private:
  void add_word(std::string_view word);

  std::uint64_t words_ = 0;
  LongDigits long_digits_;  // Of the numbers that are too long for a machine word.
};

}  // namespace goishi

#include "verify/reading/heap_names.hpp"

#include <map>

#include "verify/games/number_kinds.hpp"
#include "verify/reading/scanner.hpp"

namespace goishi::verify {
namespace {

HeapGame read_code(Scanner& text) {
  HeapGame game{.digits = {}};
  const auto read_digits = [&](std::vector<std::uint8_t>& digits) {
    constexpr std::string_view symbols = "0123456789ABCDEF";
    for (const char symbol : text.run_of(symbols)) {
      digits.push_back(symbols.find(symbol));
      while (digits.back() >> game.most_parts > 1) {
        ++game.most_parts;
      }
    }
  };
  read_digits(game.digits);
  text.expect(".");
  read_digits(game.digits);
  if (text.take("[")) {
    read_digits(game.repeating);
    text.expect("]");
  }
  return game;
}

HeapGame read_set(Scanner& text) {
  constexpr Number largest_amount = 1'000'000;
  for (const auto& [name, test] : named_sets) {
    if (text.take(name)) {
      return {.is_amount = test};
    }
  }
  HeapGame game;
  do {
    const Number least = text.number(std::ssize(game.digits), largest_amount);
    const Number most = text.take("..") ? text.number(least, largest_amount) : least;
    game.digits.resize(least, 0);
    game.digits.resize(most + 1, HeapGame::subtracting_digit);
  } while (text.take(","));
  return game;
}

}  // namespace

std::vector<HeapGame> read_heap_game(std::string_view name) {
  static const std::map<std::string_view, std::string_view> codes{
      {"nim", "0.[3]"},          {"lasker", "4.[3]"},       {"kayles", "0.77"}, {"officers", "0.6"},
      {"dawson-kayles", "0.07"}, {"dawson-chess", "0.137"}, {"grundy", "4.0"}};
  Scanner text(codes.contains(name) ? codes.at(name) : name);
  std::vector<HeapGame> sides;
  if (text.take("subtraction:")) {
    sides.push_back(read_set(text));
    if (text.take("/")) {
      sides.push_back(read_set(text));
    }
  } else if (text.is_at("0.") || text.is_at("4.") || text.is_at("8.") || text.is_at("C.")) {
    sides.push_back(read_code(text));
    sides.back().needs_unequal_parts = name == "grundy";
  } else {
    return {};
  }
  text.expect_end();
  return sides;
}

std::vector<HeapGame> read_periodic_game(std::string_view name) {
  std::vector<HeapGame> sides = read_heap_game(name);
  if (sides.empty() || !sides.front().is_code() || !sides.back().is_code()) {
    throw InputError(msg::verify_no_periods(excerpt(name)));
  }
  return sides;
}

HeapGame read_impartial_game(std::string_view name) {
  std::vector<HeapGame> sides = read_heap_game(name);
  if (sides.size() != 1) {
    throw InputError(msg::verify_no_quotients(excerpt(name)));
  }
  return std::move(sides.front());
}

}  // namespace goishi::verify

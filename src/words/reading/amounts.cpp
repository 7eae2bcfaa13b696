// What may be taken: "1, 4 or 6", "up to 3", "a power of 2".
#include <array>

#include "base/typed_text.hpp"
#include "messages/words_rules.hpp"
#include "words/algebra.hpp"
#include "words/expression/functions.hpp"
#include "words/reading/reading.hpp"

namespace goishi::words {
namespace {

struct Synonym {
  std::string_view typed;  // Without its article.
  std::string_view phrase;
};

// Longer phrases come before those that they start with.
constexpr std::array<Synonym, 36> synonyms{{
    {"perfect square", "a square"},
    {"square", "a square"},
    {"squares", "a square"},
    {"perfect cube", "a cube"},
    {"cube", "a cube"},
    {"cubes", "a cube"},
    {"prime divisor", "a prime divisor"},
    {"prime factor", "a prime divisor"},
    {"prime", "a prime"},
    {"primes", "a prime"},
    {"fibonacci", "a fibonacci number"},
    {"triangular", "a triangular number"},
    {"palindrome", "a palindrome"},
    {"palindromic", "a palindrome"},
    {"odd", "an odd number"},
    {"even", "an even number"},
    {"power of", "a power of"},
    {"powers of", "a power of"},
    {"positive multiple of", "a multiple of"},
    {"multiple of", "a multiple of"},
    {"multiples of", "a multiple of"},
    {"divisor", "a divisor"},
    {"divisors", "a divisor"},
    {"factor", "a divisor"},
    {"proper divisor", "a proper divisor"},
    {"proper divisors", "a proper divisor"},
    {"proper factor", "a proper divisor"},
    {"nonzero digit", "a digit"},
    {"digit", "a digit"},
    {"positive number", "any"},
    {"number", "any"},
    {"the same number", "any"},
    {"the same amount", "any"},
    {"equal number", "any"},
    {"amount", "any"},
    {"as many as you like", "any"},
}};

constexpr std::array<std::string_view, 10> number_words{"one", "two",   "three", "four", "five",
                                                        "six", "seven", "eight", "nine", "ten"};

class AmountReader {
 public:
  explicit AmountReader(Draft& draft) : tokens_(draft.tokens), scope_(draft.scope) {}

  std::vector<Amount> read() {
    tokens_.accept_any({"either", "exactly"});
    const bool is_set = tokens_.accept("{");
    do {
      if (tokens_.accept("..")) {
        read_ellipsis();
      } else {
        amounts_.push_back(amount());
      }
      skip_stones(tokens_);
    } while (accept_separator());
    if (is_set) {
      tokens_.expect("}");
      skip_stones(tokens_);
    }
    return std::move(amounts_);
  }

 private:
  static Amount range(Expression least, Expression most) {
    return {nullptr, make(Op::range, std::move(least), std::move(most))};
  }
  static Expression heap() { return Expression::named(heap_variable); }

  // What follows may be a clause of its own instead: "take 1 or split into 2 parts".
  bool accept_separator() {
    const std::size_t start = tokens_.place();
    const Token& bare = tokens_.peek();
    if (all_digits(tokens_.previous().text) && all_digits(bare.text) && bare.text.front() != '0') {
      return true;
    }
    if (!tokens_.accept_any({", or", "or", ","})) {
      return false;
    }
    if (sees_english_move(tokens_) || read_ending(tokens_) ||
        tokens_.accept_any({"and", "if", "for", "where", "unless"})) {
      tokens_.rewind(start);
      return false;
    }
    return true;
  }

  // The dots of 1, 2, ..., 5 stand for a range. Those of 1, 3, ..., 9 would be a guess.
  void read_ellipsis() {
    const std::size_t at = tokens_.previous().at;
    const auto from_end = [&](std::size_t back) {
      const bool is_there =
          amounts_.size() >= back && amounts_[amounts_.size() - back].kind == nullptr;
      return is_there ? constant_value(amounts_[amounts_.size() - back].operand) : std::nullopt;
    };
    tokens_.accept_any({", or", "or", ","});
    if (!from_end(1) || (amounts_.size() > 1 && from_end(2) != *from_end(1) - 1) ||
        tokens_.at_clause_end()) {
      tokens_.fail(at, msg::rule_unclear_dots());
    }
    amounts_.back() = range(amounts_.back().operand, quantity());
  }

  Amount amount() {
    if (std::optional<Amount> named = named_amount()) {
      return *named;
    }
    const Expression one = Expression::constant(1);
    if (tokens_.accept_any({"up to", "at most", "no more than", "not more than"})) {
      return range(one, quantity());
    }
    if (tokens_.accept_any({"less than", "fewer than"})) {
      return range(one, make(Op::subtract, make(Op::ceil, quantity()), one));
    }
    if (tokens_.accept("at least")) {
      Expression least = quantity();
      skip_stones(tokens_);
      const bool has_most = tokens_.accept_any(
          {"and at most", "but at most", ", at most", "and no more than", "but no more than"});
      return range(std::move(least), has_most ? quantity() : heap());
    }
    if (tokens_.accept("between")) {
      Expression least = quantity();
      tokens_.expect("and");
      return range(std::move(least), quantity());
    }
    tokens_.accept("from");
    Expression first = is_dashed_range() ? leading_number() : quantity();
    if (tokens_.accept("or more")) {
      return range(std::move(first), heap());
    }
    if (tokens_.accept_any({"..", "-", "through", "up to"}) || accept_to()) {
      return range(std::move(first), quantity());
    }
    return {nullptr, std::move(first)};
  }

  // But not the "to" of "add 1 to a heap".
  bool accept_to() {
    for (const std::size_t ahead : {1, 2}) {
      const std::string& word = tokens_.peek(ahead).text;
      if (word == "heap" || word == "pile" || word == "it") {
        return false;
      }
    }
    return tokens_.accept("to");
  }

  // Nobody means -2 by "take 1-3".
  bool is_dashed_range() const {
    const Token& first = tokens_.peek();
    const Token& last = tokens_.peek(2);
    const std::string& after = tokens_.peek(3).text;
    const bool goes_on =
        after == "+" || after == "*" || after == "/" ||
        (tokens_.peek(3).kind == Token::Kind::word && tokens_.peek(3).at == last.end);
    return all_digits(first.text) && tokens_.peek(1).text == "-" && all_digits(last.text) &&
           last.at == first.end + 1 && !goes_on &&
           Integer::from_digits(first.text) < Integer::from_digits(last.text);
  }

  Expression leading_number() {
    const Token& token = tokens_.next();
    Expression number = Expression::constant(Integer::from_digits(token.text));
    number.at = token.at;
    return number;
  }

  Expression quantity() {
    for (std::size_t index = 0; index < number_words.size(); ++index) {
      if (tokens_.accept(number_words.at(index))) {
        return Expression::constant(index + 1);
      }
    }
    const bool is_half = tokens_.accept("half");
    if (!is_half &&
        !tokens_.accept_any({"all", "everything", "the whole heap", "the whole pile"})) {
      return parse_quantity(tokens_, scope_);
    }
    tokens_.accept("of");
    tokens_.accept_any({"the heap", "the pile", "a heap", "a pile", "them", "the"});
    return is_half ? make(Op::divide, heap(), Expression::constant(2)) : heap();
  }

  std::optional<Amount> named_amount() {
    // Without a word after it, `a` is a name.
    const Token& second = tokens_.peek(1);
    const bool precedes_noun =
        second.kind == Token::Kind::word &&
        (!is_reserved(second.text) || function_named(second.text) != nullptr);
    const bool is_any = tokens_.accept("any");
    const bool has_article = is_any || (precedes_noun && tokens_.accept_any({"an", "a"}));
    for (const Synonym& synonym : synonyms) {
      const bool may_be_a_name = synonym.typed == "number" || synonym.typed == "amount";
      if ((has_article || !may_be_a_name) && tokens_.accept(synonym.typed)) {
        return named(amount_kind(synonym.phrase));
      }
    }
    if (is_any) {
      return Amount{&amount_kind("any")};
    }
    if (!has_article) {
      return std::nullopt;
    }
    if (skip_stones(tokens_)) {
      return Amount{nullptr, Expression::constant(1)};
    }
    std::vector<std::string> spellings;
    spellings.reserve(synonyms.size());
    for (const Synonym& synonym : synonyms) {
      spellings.emplace_back(synonym.typed.substr(0, synonym.typed.find(' ')));
    }
    tokens_.fail_expecting(msg::rule_a_kind_of_amount(), spellings);
  }

  Amount named(const AmountKind& kind) {
    if (kind.has_operand()) {
      return {&kind, quantity()};
    }
    tokens_.accept_any({"numbers", "number"});
    tokens_.accept_any({"of n", "of the heap", "of the pile", "of it"});
    return {&kind};
  }

  Tokens& tokens_;
  Scope& scope_;
  std::vector<Amount> amounts_;
};

}  // namespace

std::vector<Amount> read_amounts(Draft& draft) {
  return AmountReader(draft).read();
}

bool skip_stones(Tokens& tokens) {
  const std::size_t start = tokens.place();
  tokens.accept("of");
  if (tokens.accept_any({"stones",   "stone",   "coins",   "coin",   "tokens",     "token",
                         "counters", "counter", "chips",   "chip",   "matches",    "match",
                         "objects",  "object",  "items",   "item",   "candies",    "candy",
                         "cards",    "card",    "pebbles", "pebble", "sticks",     "stick",
                         "marbles",  "marble",  "beans",   "bean",   "matchsticks"})) {
    return true;
  }
  tokens.rewind(start);
  return false;
}

}  // namespace goishi::words

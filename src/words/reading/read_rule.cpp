#include <algorithm>

#include "base/error.hpp"
#include "messages/words_expression.hpp"
#include "messages/words_rules.hpp"
#include "words/algebra.hpp"
#include "words/reading/reading.hpp"

namespace goishi::words {
namespace {

constexpr std::size_t most_heaps_on_a_side = 32;

void read_labels(Draft& draft) {
  Tokens& tokens = draft.tokens;
  while (true) {
    const std::size_t at = tokens.peek().at;
    const std::optional<Player> earlier = draft.clause.player;
    if (tokens.accept_any({"left:", "l:", "左:"})) {
      draft.clause.player = Player::left;
    } else if (tokens.accept_any({"right:", "r:", "右:"})) {
      draft.clause.player = Player::right;
    } else if (tokens.accept_any({"opening:", "first move:", "初手:"})) {
      draft.clause.is_opening = true;
    } else if (tokens.peek().kind == Token::Kind::word && tokens.peek(1).text == ":") {
      tokens.fail_expecting(msg::rule_a_label(), {"left", "right", "opening"});
    } else {
      return;
    }
    if (earlier && earlier != draft.clause.player) {
      tokens.fail(at, msg::rule_two_players());
    }
  }
}

bool sees_arrow(const Tokens& tokens) {
  for (std::size_t ahead = 0;; ++ahead) {
    const Token& token = tokens.peek(ahead);
    if (token.text == "->" || token.kind >= Token::Kind::separator) {
      return token.text == "->";
    }
  }
}

std::vector<Expression> read_heaps(Draft& draft) {
  std::vector<Expression> heaps;
  do {
    heaps.push_back(parse_quantity(draft.tokens, draft.scope));
    if (heaps.size() > most_heaps_on_a_side) {
      draft.tokens.fail(heaps.back().at, msg::rule_too_many_heaps(most_heaps_on_a_side));
    }
  } while (draft.tokens.accept(","));
  return heaps;
}

void read_replacement(Draft& draft) {
  Tokens& tokens = draft.tokens;
  Clause& clause = draft.clause;
  clause.shape = Shape::replace;
  std::string_view brackets;
  if (tokens.sees("(") || tokens.sees("[")) {
    clause.shape = tokens.sees("(") ? Shape::whole_row : Shape::neighbours;
    brackets = tokens.sees("(") ? "()" : "[]";
  }
  const auto read_side = [&] {
    if (brackets.empty()) {
      return read_heaps(draft);
    }
    tokens.expect(brackets.substr(0, 1));
    std::vector<Expression> heaps = read_heaps(draft);
    tokens.expect(brackets.substr(1));
    return heaps;
  };
  clause.before = read_side();
  for (const Expression& heap : clause.before) {
    const bool is_name = heap.op == Op::variable && heap.variable >= position_names.size();
    if (!is_name && heap.op != Op::number) {
      tokens.fail(heap.at, msg::rule_left_side());
    }
  }
  tokens.expect("->");
  clause.after = read_side();
}

Loop read_loop(Draft& draft) {
  Tokens& tokens = draft.tokens;
  const Expression name = parse_quantity(tokens, draft.scope);
  if (name.op != Op::variable || !draft.clause.is_free(name.variable)) {
    tokens.fail(name.at, msg::rule_loop_name());
  }
  if (!tokens.accept_any({"=", "from"})) {
    tokens.expect("in");
  }
  Loop loop{name.variable};
  const bool is_set = tokens.accept("{");
  do {
    loop.items.push_back(parse_item(tokens, draft.scope));
  } while (is_set && tokens.accept(","));
  if (is_set) {
    tokens.expect("}");
  } else if (loop.items.front().op != Op::range) {
    tokens.fail(loop.items.front().at, msg::words_set_needs_braces());
  }
  return loop;
}

void read_conditions(Draft& draft) {
  Tokens& tokens = draft.tokens;
  Clause& clause = draft.clause;
  const auto require = [&](Expression test) {
    if (clause.test && clause.test->op != Op::all) {
      clause.test = make(Op::all, *clause.test);
    }
    if (clause.test) {
      clause.test->operands.push_back(std::move(test));
    } else {
      clause.test = std::move(test);
    }
  };
  while (true) {
    if (tokens.accept_any({"for", ", for"})) {
      do {
        clause.loops.push_back(read_loop(draft));
      } while (tokens.peek(2).text == "in" && tokens.accept_any({",", "and"}));
    } else if (tokens.accept_any({"if", ", if", "only if", "where", ", where", "when", "with"})) {
      require(parse_test(tokens, draft.scope));
    } else if (tokens.accept_any({"unless", ", unless"})) {
      require(make(Op::negation, parse_test(tokens, draft.scope)));
    } else {
      return;
    }
  }
}

Clause read_clause(Tokens& tokens, const Clause* continued) {
  Draft draft{tokens};
  if (continued != nullptr) {
    draft.clause.player = continued->player;
    draft.clause.is_opening = continued->is_opening;
  }
  read_labels(draft);
  if (!read_english_move(draft)) {
    if (sees_japanese(tokens)) {
      read_japanese_move(draft);
    } else if (sees_arrow(tokens)) {
      read_replacement(draft);
    } else {
      tokens.fail_expecting(msg::rule_a_clause(),
                            {"take", "remove", "split", "misere", "ends when", "add", "divide"});
    }
  }
  read_conditions(draft);
  draft.clause.names = std::move(draft.scope.names);
  check_clause(draft.clause, tokens);
  return std::move(draft.clause);
}

// With one heap, people call the total n.
Expression read_end_test(Tokens& tokens) {
  Scope scope{{position_names.begin(), position_names.end()}};
  scope.names.emplace_back("n");
  return substitute(parse_test(tokens, scope), heap_variable, Expression::named(total_variable));
}

class RuleReader {
 public:
  RuleReader(std::string_view typed, Budget& budget) : tokens_(typed, &budget) {}

  Rule read() {
    tokens_.skip_separators();
    while (!tokens_.at_end()) {
      read_sentence();
      tokens_.skip_separators();
    }
    if (rule_.clauses.empty()) {
      throw InputError(msg::rule_has_no_move());
    }
    rule_.is_misere = ending_ == Ending::misere;
    return std::move(rule_);
  }

 private:
  void read_sentence() {
    if (read_outcome()) {
      return;
    }
    if (tokens_.accept_any({"ends when", "end when", "ends if", "the game ends when",
                            "game ends when", "stop when"})) {
      rule_.endings.push_back(read_end_test(tokens_));
    } else {
      rule_.clauses.push_back(read_clause(tokens_, nullptr));
      while (tokens_.accept_any({"or", ", or"})) {
        rule_.clauses.push_back(read_clause(tokens_, &rule_.clauses.back()));
      }
    }
    const bool may_go_on = tokens_.accept_any({".", "。", ", and", ",", "and"});
    if (!may_go_on && !tokens_.at_clause_end() && !read_outcome()) {
      tokens_.fail_expecting(msg::rule_clause_end(), {"if", "for", "or", "from", "stones"});
    }
  }

  bool read_outcome() {
    const std::size_t at = tokens_.peek().at;
    const std::optional<Ending> ending = read_ending(tokens_);
    if (ending && ending_ && ending != ending_) {
      tokens_.fail(at, msg::rule_two_endings());
    }
    ending_ = ending ? ending : ending_;
    return ending.has_value();
  }

  Tokens tokens_;
  Rule rule_;
  std::optional<Ending> ending_;
};

}  // namespace

Rule read_rule(std::string_view typed) {
  Budget unbounded;
  return read_rule(typed, unbounded);
}

Rule read_rule(std::string_view typed, Budget& budget) {
  try {
    return RuleReader(typed, budget).read();
  } catch (const BudgetEnded& ended) {
    if (ended.reason() == StopReason::reach) {
      throw InputError(ended.text());  // A constant such as 9^9^9.
    }
    throw;
  }
}

}  // namespace goishi::words

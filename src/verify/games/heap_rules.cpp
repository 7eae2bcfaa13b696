#include <algorithm>

#include "verify/games/rules.hpp"
#include "verify/reading/heap_names.hpp"

// NOLINTBEGIN(misc-no-recursion): once for each heap or part, and the budget limits those.
namespace goishi::verify {
namespace {

// From each of one to `heaps` heaps, take an amount from `least` to `most`.
struct Taking {
  Number heaps = 1;
  Number least = 1;
  Number most = largest_number;
};

// Only the heaps from `first` to before `end` may be chosen.
void take_from(Row row, std::size_t first, std::size_t end, Taking taking,
               Visit<const Row&> visit) {
  for (std::size_t index = first; index < end && taking.heaps > 0; ++index) {
    const Number heap = row[index];
    for (Number taken = std::min(taking.most, heap); taken >= taking.least; --taken) {
      row[index] = heap - taken;
      visit(row);
      take_from(row, index + 1, end, {taking.heaps - 1, taking.least, taking.most}, visit);
    }
    row[index] = heap;
  }
}

Row ascending(Row heaps) {
  std::sort(heaps.begin(), heaps.end());
  return heaps;
}

// For a game whose one piece is all its heaps, in ascending order.
template <class Moves>
Rules on_sorted_heaps(Scanner& position, Moves moves) {
  return {{ascending(position.numbers(" "))},
          [moves](const Row& heaps, const Turn& /*turn*/, Visit<Pieces> visit) {
            moves(heaps, [&](const Row& to) { visit({ascending(to)}); });
          }};
}

Rules take_and_break(const std::vector<HeapGame>& sides, Scanner& position) {
  const auto moves = [sides](const Row& piece, const Turn& turn, Visit<Pieces> visit) {
    const HeapGame& game = turn.player == Player::left ? sides.front() : sides.back();
    for (Number taken = std::min(piece[0], game.most_taken()); taken >= 0; --taken) {
      turn.budget.spend();
      for (int parts = 0; parts <= game.most_parts; ++parts) {
        if (game.allows(taken, parts)) {
          split_stones(piece[0] - taken, parts, game.needs_unequal_parts ? 1 : 0, largest_number,
                       turn.budget, [&](const Row& heaps) { visit(each_alone(heaps)); });
        }
      }
    }
  };
  return {each_alone(position.numbers(" ")), moves, sides.size() == 2};
}

Rules wythoff(Scanner& game, Scanner& position) {
  const bool from_any = game.take(":from=any");
  const bool skips_empty = !from_any && game.take(":from=nonempty");
  return on_sorted_heaps(position, [=](const Row& heaps, Visit<const Row&> visit) {
    for (Number taken = heaps.back(); taken > 0; --taken) {
      take_from(heaps, 0, heaps.size(), {from_any ? std::ssize(heaps) : 1, taken, taken}, visit);
      Row all = heaps;
      for (Number& heap : all) {
        heap -= skips_empty && heap == 0 ? 0 : taken;
      }
      if (*std::min_element(all.begin(), all.end()) >= 0) {
        visit(all);
      }
    }
  });
}

Rules greedy(Scanner& position) {
  return on_sorted_heaps(position, [](const Row& heaps, Visit<const Row&> visit) {
    take_from(heaps, heaps.size() - 1, heaps.size(), {}, visit);
  });
}

Rules moore(Scanner& game, Scanner& position) {
  Taking taking{game.number(1)};
  taking.most = game.take(",cap=") ? game.number(1) : taking.most;
  return on_sorted_heaps(position, [=](const Row& heaps, Visit<const Row&> visit) {
    take_from(heaps, 0, heaps.size(), taking, visit);
  });
}

// A piece is the heaps in their order, from the start that makes the row least.
Rules circular(Scanner& game, Scanner& position) {
  const auto least_rotation = [](Row heaps) {
    Row least = heaps;
    for (std::size_t turn = 0; turn < heaps.size(); ++turn) {
      std::rotate(heaps.begin(), heaps.begin() + 1, heaps.end());
      least = std::min(least, heaps);
    }
    return least;
  };
  const Number window = game.number(1);
  const auto moves = [=](Row heaps, const Turn& turn, Visit<Pieces> visit) {
    for (std::size_t start = 0; start < heaps.size(); ++start) {
      take_from(heaps, 0, std::min<Number>(window, std::ssize(heaps)), {window},
                [&](const Row& to) {
                  turn.budget.spend(to.size() * to.size() / 32);
                  visit({least_rotation(to)});
                });
      std::rotate(heaps.begin(), heaps.begin() + 1, heaps.end());
    }
  };
  return {{least_rotation(position.numbers(" "))}, moves};
}

// A piece is a heap and the most that may be taken from it.
Rules fibonacci(Scanner& game, Scanner& position) {
  constexpr Number largest_factor = 1'000'000;
  const Number factor = game.take(":factor=") ? game.number(1, largest_factor) : 2;
  Pieces start;
  do {
    const Number heap = position.number();
    start.push_back({heap, position.take(":") ? position.number(0, heap) : heap - 1});
  } while (position.take(" "));
  return {start, [factor](const Row& piece, const Turn& /*turn*/, Visit<Pieces> visit) {
            for (Number taken = piece[1]; taken > 0; --taken) {
              visit({{piece[0] - taken, std::min(piece[0] - taken, factor * taken)}});
            }
          }};
}

// A piece is the heaps in ascending order, and then the stones in hand.
Rules building(Scanner& position) {
  const auto piece_of = [](const Row& heaps, Number hand) {
    Pieces pieces{ascending(heaps)};
    pieces.front().push_back(hand);
    return pieces;
  };
  const Row first_heaps = position.numbers(" ");
  position.expect(" hand=");
  const auto moves = [=](const Row& piece, const Turn& /*turn*/, Visit<Pieces> visit) {
    Row heaps(piece.begin(), piece.end() - 1);
    if (piece.back() == 0) {
      take_from(heaps, 0, heaps.size(), {}, [&](const Row& to) { visit(piece_of(to, 0)); });
      return;
    }
    for (Number& heap : heaps) {
      ++heap;
      visit(piece_of(heaps, piece.back() - 1));
      --heap;
    }
  };
  return {piece_of(first_heaps, position.number()), moves};
}

// A piece is what is left to count.
Rules counting(Scanner& game, Scanner& position) {
  const Number goal = game.number(1);
  game.expect(",step=");
  const Number step = game.number(1);
  const bool goal_loses = game.take(",reach=loses");
  game.expect(goal_loses ? "" : ",reach=wins");
  const auto moves = [step](const Row& left, const Turn& /*turn*/, Visit<Pieces> visit) {
    take_from(left, 0, 1, {.most = step}, [&](const Row& to) { visit({to}); });
  };
  return {.start = {{goal - position.number(0, goal)}}, .moves = moves, .swaps_ending = goal_loses};
}

// A piece is the lengths of the rows.
Rules chomp(Scanner& position) {
  const Row start = position.numbers(" ");
  position.fail_unless(start.back() > 0 && std::is_sorted(start.rbegin(), start.rend()));
  return {{start}, [](const Row& rows, const Turn& /*turn*/, Visit<Pieces> visit) {
            for (std::size_t row = 0; row < rows.size(); ++row) {
              for (Number column = row == 0 ? 1 : 0; column < rows[row]; ++column) {
                Row to = rows;
                for (std::size_t below = row; below < to.size(); ++below) {
                  to[below] = std::min(to[below], column);
                }
                std::erase(to, 0);
                visit({to});
              }
            }
          }};
}

std::optional<Rules> read_variant(Scanner& game, Scanner& position) {
  if (game.take("wythoff")) {
    return wythoff(game, position);
  }
  if (game.take("greedy")) {
    return greedy(position);
  }
  if (game.take("moore:k=")) {
    return moore(game, position);
  }
  if (game.take("circular:k=")) {
    return circular(game, position);
  }
  if (game.take("fibonacci")) {
    return fibonacci(game, position);
  }
  if (game.take("building")) {
    return building(position);
  }
  if (game.take("counting:goal=")) {
    return counting(game, position);
  }
  return game.take("chomp") ? std::optional(chomp(position)) : std::nullopt;
}

void add_parts(Row& parts, Number stones, Number more, Number least_rise, Number most_rise,
               Budget& budget, Visit<const Row&> visit) {
  constexpr std::size_t most_parts = 1000;
  if (more == 0 && stones == 0) {
    visit(parts);
  } else if (parts.size() == most_parts) {
    throw BudgetEnded(StopReason::reach, msg::verify_too_large());
  } else if (more > 0) {
    const Number least = parts.empty() ? 1 : parts.back() + least_rise;
    const Number most = std::min(stones / more, parts.empty() ? stones : parts.back() + most_rise);
    for (Number part = more == 1 ? std::max(least, stones) : least; part <= most; ++part) {
      budget.spend();
      parts.push_back(part);
      add_parts(parts, stones - part, more - 1, least_rise, most_rise, budget, visit);
      parts.pop_back();
    }
  }
}

}  // namespace

Pieces each_alone(const Row& heaps) {
  Pieces pieces;
  for (const Number heap : heaps) {
    pieces.push_back({heap});
  }
  return pieces;
}

void split_stones(Number stones, Number parts, Number least_rise, Number most_rise, Budget& budget,
                  Visit<const Row&> visit) {
  Row so_far;
  add_parts(so_far, stones, parts, least_rise, most_rise, budget, visit);
}

std::optional<Rules> read_heap_rules(std::string_view game, std::string_view position) {
  for (const auto& [name, meaning] : {std::pair("game21", "counting:goal=21,step=3,reach=loses"),
                                      {"game34", "counting:goal=34,step=5,reach=loses"},
                                      {"game100", "counting:goal=100,step=10,reach=wins"},
                                      {"candy", "nim"}}) {
    game = game == name ? meaning : game;
  }
  Scanner heaps(position);
  if (const std::vector<HeapGame> sides = read_heap_game(game); !sides.empty()) {
    Rules rules = take_and_break(sides, heaps);
    heaps.expect_end();
    return rules;
  }
  Scanner name(game);
  std::optional<Rules> rules = read_variant(name, heaps);
  if (rules) {
    name.expect_end();
    heaps.expect_end();
  }
  return rules;
}

}  // namespace goishi::verify
// NOLINTEND(misc-no-recursion)

#include "verify/theorems/strategy.hpp"

#include <set>

#include "messages/budget.hpp"

namespace goishi::verify {

void Strategy::add(const Row& piece, Number value) {
  budget_.spend(16);
  lease_.grow(128 + sizeof(Number) * piece.size(), budget_);
  const auto [place, is_new] = places_.emplace(piece, lines_.size());
  require(is_new && value >= 0, msg::verify_line_fails, lines_.size() + 1);
  lines_.push_back({&place->first, value});
}

std::optional<Number> Strategy::value_of(const Row& piece) const {
  const auto place = places_.find(piece);
  return place == places_.end() ? std::nullopt : std::optional(lines_[place->second].value);
}

std::optional<Strategy::Known> Strategy::look_up(const Pieces& position) const {
  Known known;
  for (const Row& piece : position) {
    budget_.spend(2);
    const auto place = places_.find(piece);
    if (place == places_.end() || place->second >= limit_) {
      return std::nullopt;
    }
    known.value ^= lines_[place->second].value;
    known.unneeded_lines += lines_[place->second].is_needed ? 0 : 1;
  }
  return known;
}

void Strategy::rely_on(const Pieces& position) {
  for (const Row& piece : position) {
    lines_[places_.at(piece)].is_needed = true;
  }
}

// Whether a move leads to a position that is known to have this value. Of several it relies on one
// that adds the fewest lines.
bool Strategy::reaches(const Pieces& position, Number value) {
  std::optional<Pieces> best;
  std::size_t best_cost = SIZE_MAX;
  for (auto moved = position.begin(); moved != position.end() && best_cost > 0; ++moved) {
    Options options = sum_.options(*moved, budget_);
    for (Pieces& after : options.positions) {
      after.insert(after.end(), position.begin(), moved);
      after.insert(after.end(), moved + 1, position.end());
      const std::optional<Known> known = best_cost > 0 ? look_up(after) : std::nullopt;
      if (known && known->value == value && known->unneeded_lines < best_cost) {
        best_cost = known->unneeded_lines;
        best = after;
      }
      after.clear();
    }
  }
  if (best) {
    rely_on(*best);
  }
  return best.has_value();
}

bool Strategy::mover_wins(const Pieces& position, Number nim_heap) {
  if (const std::optional<Known> known = look_up(position)) {
    rely_on(position);
    return known->value != nim_heap;
  }
  return reaches(position, nim_heap);
}

// The second player can answer each move, in the piece or in the nim-heap.
void Strategy::check(const Line& line) {
  const Options options = sum_.options(*line.piece, budget_);
  std::set<Number> smaller_values;
  for (const Pieces& option : options.positions) {
    require(mover_wins(option, line.value), msg::verify_line_fails, limit_ + 1);
    if (const std::optional<Known> known = look_up(option); known && known->value < line.value) {
      smaller_values.insert(known->value);
    }
  }
  require(std::ssize(smaller_values) == line.value, msg::verify_line_fails, limit_ + 1);
}

void Strategy::establish(Outcome outcome) {
  limit_ = lines_.size();
  for (const Player mover : {Player::left, Player::right}) {
    const Pieces start = sum_.start(mover);
    if (wins_moving_first(mover, outcome)) {
      require(mover_wins(start, 0), msg::verify_outcome_not_shown);
    } else {
      const std::optional<Known> known = look_up(start);
      require(known && known->value == 0, msg::verify_outcome_not_shown);
      rely_on(start);
    }
  }
  while (limit_ > 0) {
    budget_.report({&msg::unit_positions, lines_.size() - limit_, lines_.size()});
    if (const Line& line = lines_[--limit_]; line.is_needed) {
      check(line);
    }
  }
}

}  // namespace goishi::verify

#include "games/variants/partisan_outcomes.hpp"

#include <algorithm>

#include "heaps/recurrence.hpp"
#include "messages/variants/partisan.hpp"

namespace goishi {
namespace {

constexpr Heap past_any_outcome_table = Heap{1} << 48;

Heap within_a_table(const Integer& amount) {
  return *std::min<Integer>(amount, past_any_outcome_table).narrow<Heap>();
}

}  // namespace

PartisanOutcomes::PartisanOutcomes(const PartisanSets& sets, Ending ending)
    : ending_(ending), window_(within_a_table(sets.most())) {
  for (const Player player : {Player::left, Player::right}) {
    for (const AmountRange& range : sets.of(player)) {
      (player == Player::left ? left_ : right_)
          .push_back({within_a_table(range.least), within_a_table(range.most), std::nullopt});
    }
  }
}

Outcome PartisanOutcomes::outcome(const Integer& heap, Budget& budget) {
  extend_to(heap, budget);
  const Integer like =
      heap < table_.size() ? heap : cycle_->start + (heap - cycle_->start) % cycle_->length;
  return static_cast<Outcome>(table_[*like.narrow<Heap>()]);
}

PeriodResult PartisanOutcomes::period(const std::optional<Integer>& bound, Budget& budget) {
  PeriodResult result;
  try {
    extend_to(bound.value_or(past_any_outcome_table), budget);
    look_for_cycle(budget);
  } catch (const BudgetEnded& ended) {
    result.evidence.stop = ended;
  }
  if (cycle_) {
    return {Period{cycle_->length, cycle_->start, 0}, Evidence::proved(msg::partisan_by_window())};
  }
  // An earlier question may have left a longer table.
  const Heap last = std::min(std::max<Heap>(table_.size(), 1) - 1,
                             within_a_table(bound.value_or(past_any_outcome_table)));
  result.evidence.checked_to = last;
  result.evidence.method = msg::partisan_no_period(last);
  return result;
}

void PartisanOutcomes::extend_to(const Integer& heap, Budget& budget) {
  if (cycle_ || heap < table_.size()) {
    return;
  }
  const Heap last = within_a_table(heap);
  const Heap least_needed = std::min(last, window_);
  if (least_needed == past_any_outcome_table) {
    throw BudgetEnded(StopReason::reach);
  }
  if (least_needed > table_.size() + budget.memory_left() / 2) {
    throw BudgetEnded(StopReason::memory);
  }
  while (!cycle_ && table_.size() <= last) {
    budget.spend(1 + (left_.size() + right_.size()) / 8);
    const Outcome next = outcome_from(wins_next_heap(Player::left), wins_next_heap(Player::right));
    table_.push_back(static_cast<Nimber>(next), budget);
    if (table_.size() >= next_look_) {
      next_look_ = 2 * table_.size();
      look_for_cycle(budget);
    }
  }
}

void PartisanOutcomes::look_for_cycle(Budget& budget) {
  if (!cycle_ && table_.size() > window_) {
    cycle_ = find_cycle(table_, window_, budget);
  }
}

bool PartisanOutcomes::wins_next_heap(Player player) {
  const Heap heap = table_.size();
  std::vector<Reach>& reaches = player == Player::left ? left_ : right_;
  bool wins = ending_ == Ending::misere && heap < reaches.front().least;
  for (Reach& reach : reaches) {
    if (reach.least > heap) {
      break;
    }
    if (!wins_moving_first(opponent(player), static_cast<Outcome>(table_[heap - reach.least]))) {
      reach.latest_loss = heap - reach.least;
    }
    wins = wins || (reach.latest_loss && heap - *reach.latest_loss <= reach.most);
  }
  return wins;
}

}  // namespace goishi

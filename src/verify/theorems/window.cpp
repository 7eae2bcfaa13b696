// Finite codes in which no heap splits, such as subtraction games. A heap's label follows from the
// labels of the last few heaps, so once those recur they do so for ever.
#include <boost/dynamic_bitset.hpp>

#include "messages/budget.hpp"
#include "verify/theorems/outcomes.hpp"

namespace goishi::verify {
namespace {

constexpr Label outcome_labels = 4;

// Counts the options of a heap by their labels. From one heap to the next they change only at the
// two ends of each run of amounts.
class Window {
 public:
  // No value is above the number of amounts.
  Window(const HeapGame& game, Budget& budget)
      : game_(game), budget_(budget), is_missing_(game.digits.size() + outcome_labels) {
    is_missing_.set();
    counts_.pad_to(is_missing_.size(), 0, budget);
    for (Number taken = 1; taken <= game.most_taken() + 1; ++taken) {
      if (change_at(taken, 1) != 0) {
        ends_.emplace_back(taken, change_at(taken, 1));
      }
    }
  }

  // Call it for the heaps 0, 1, 2, … in turn, with the labels of the smaller ones.
  void advance(const Labels& labels) {
    budget_.spend(1 + ends_.size() / 8);
    const Number heap = std::ssize(labels);
    if (heap > 0) {
      count(labels[0], change_at(heap, 0));  // Heap 0 stands for nothing at all.
    }
    for (const auto& [taken, change] : ends_) {
      if (taken < heap) {
        count(labels[heap - taken], change);
      }
    }
  }

  bool has(Label label) const { return !is_missing_[label]; }

  Label mex() {
    const Label from = all_present_below_;
    all_present_below_ = has(from) ? is_missing_.find_next(from) : from;
    budget_.spend((all_present_below_ - from) / 1024);
    return all_present_below_;
  }

 private:
  // 1 where a run of amounts that leave so many parts begins, and -1 just past its end.
  int change_at(Number taken, int parts) const {
    return (game_.allows(taken, parts) ? 1 : 0) - (game_.allows(taken - 1, parts) ? 1 : 0);
  }

  void count(Label label, int change) {
    counts_[label] += change;
    is_missing_[label] = counts_[label] == 0;
    if (counts_[label] == 0) {
      all_present_below_ = std::min(all_present_below_, label);
    }
  }

  const HeapGame& game_;
  Budget& budget_;
  std::vector<std::pair<Number, int>> ends_;
  MeteredVector<int> counts_;
  boost::dynamic_bitset<> is_missing_;
  Label all_present_below_ = 0;
};

// `opponent` is the bit of a label which says that the other side wins by moving first.
bool wins_moving_first(const Window& options, Label opponent, bool is_misere) {
  bool has_move = false;
  for (Label label = 0; label < outcome_labels; ++label) {
    if (options.has(label) && (label & opponent) == 0) {
      return true;
    }
    has_move |= options.has(label);
  }
  return is_misere && !has_move;
}

}  // namespace

Labels values_by_window(const HeapGame& game, Number count, Budget& budget) {
  Window options(game, budget);
  Labels values;
  values.reserve(count, budget);
  while (std::ssize(values) < count) {
    budget.report({&msg::unit_heaps, values.size(), count});
    options.advance(values);
    values.push_back(options.mex(), budget);
  }
  return values;
}

Sequence outcomes_by_window(const HeapGame& left, const HeapGame& right, bool is_misere,
                            const Period& period, Budget& budget) {
  constexpr Label left_wins = 1;
  constexpr Label right_wins = 2;
  const Number count = std::max(heaps_that_prove(left, period), heaps_that_prove(right, period));
  Window left_options(left, budget);
  Window right_options(right, budget);
  Labels wins;
  wins.reserve(count, budget);
  while (std::ssize(wins) < count) {
    budget.report({&msg::unit_heaps, wins.size(), count});
    left_options.advance(wins);
    right_options.advance(wins);
    Label label = wins_moving_first(left_options, right_wins, is_misere) ? left_wins : 0;
    label |= wins_moving_first(right_options, left_wins, is_misere) ? right_wins : 0;
    wins.push_back(label, budget);
  }
  return require_period(std::move(wins), period);
}

}  // namespace goishi::verify

#include "verify/theorems/options.hpp"

#include <algorithm>
#include <utility>

#include "messages/budget.hpp"

namespace goishi::verify {

void OptionLabels::add(Label label) {
  budget_.spend();
  if (label >= is_found_.size()) {
    is_found_.resize(label + 1);
  }
  if (!is_found_[label]) {
    is_found_[label] = true;
    found_.push_back(label);
  }
}

std::vector<Label> OptionLabels::take_found() {
  for (const Label label : found_) {
    is_found_[label] = false;
  }
  return std::exchange(found_, {});
}

std::vector<Label> OptionLabels::next(const Labels& labels, Join join) {
  const Number heap = std::ssize(two_parts_);
  const Number least_gap = game_.needs_unequal_parts ? 1 : 0;
  for (Number part = 1; game_.most_parts >= 2 && 2 * part + least_gap <= heap; ++part) {
    add(join(labels[part], labels[heap - part]));
  }
  two_parts_.push_back(take_found());
  for (Number part = 1; game_.most_parts >= 3 && 3 * part <= heap; ++part) {
    for (const Label others : two_parts_[heap - part]) {
      add(join(labels[part], others));
    }
  }
  three_parts_.push_back(take_found());
  lease_.grow(192 + 8 * (two_parts_.back().size() + three_parts_.back().size()), budget_);

  const auto add_all = [&](const std::vector<Label>& splits) {
    std::for_each(splits.begin(), splits.end(), [&](Label label) { add(label); });
  };
  for (Number taken = 0; taken <= std::min(heap, game_.most_taken()); ++taken) {
    budget_.spend();
    const Number rest = heap - taken;
    if (game_.allows(taken, rest == 0 ? 0 : 1)) {
      add(rest == 0 ? 0 : labels[rest]);
    }
    if (game_.allows(taken, 2)) {
      add_all(two_parts_[rest]);
    }
    if (game_.allows(taken, 3)) {
      add_all(three_parts_[rest]);
    }
  }
  return take_found();
}

Label least_missing(std::vector<Label> labels) {
  std::sort(labels.begin(), labels.end());
  Label least = 0;
  for (const Label label : labels) {
    least += label == least ? 1 : 0;
  }
  return least;
}

Labels values_by_definition(const HeapGame& game, Number count, Budget& budget) {
  const auto nim_sum = [](Label a, Label b) { return a ^ b; };
  OptionLabels options(game, budget);
  Labels values;
  while (std::ssize(values) < count) {
    budget.report({&msg::unit_heaps, values.size(), count});
    values.push_back(least_missing(options.next(values, nim_sum)), budget);
  }
  return values;
}

}  // namespace goishi::verify

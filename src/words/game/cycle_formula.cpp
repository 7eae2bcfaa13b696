// Subtraction games such as "take a power of 2", whose values repeat although their sets do not
// end. Suppose that the values repeat from 0 through the first heaps, and that no amount joins two
// places of the cycle that have one value. Then no later heap has an option of its own value, and
// each has the options of all smaller values that the heap one round before it had.
#include <algorithm>

#include "heaps/formula.hpp"
#include "heaps/generator.hpp"
#include "messages/heaps.hpp"
#include "messages/words_rules.hpp"
#include "words/game/heap_rules.hpp"

namespace goishi::words {
namespace {

constexpr std::int64_t longest_cycle = 64;
constexpr Heap heaps_sampled = 3 * longest_cycle;

class CycleFormula final : public Formula {
 public:
  CycleFormula(std::vector<Nimber> cycle, SharedMover mover)
      : cycle_(std::move(cycle)), mover_(std::move(mover)) {}

  Text method() const override { return msg::rule_by_remainders(cycle_.size()); }
  Text origin(const Integer& heap) const override {
    return msg::heaps_origin_period(place_of(heap), cycle_.size(), 0);
  }
  Period period() const override { return {cycle_.size(), 0, 0}; }
  Integer value(const Integer& heap) const override { return cycle_[place_of(heap)]; }

  Integer count(const Integer& wanted, const Integer& to) const override {
    Integer heaps = 0;
    for (std::size_t place = 0; place < cycle_.size(); ++place) {
      heaps += cycle_[place] == wanted ? heaps_at(place, to) : 0;
    }
    return heaps;
  }

  SequenceStats stats(const Integer& to) const override {
    SequenceStats stats{.to = to, .last = value(to), .zeros = count(0, to), .last_zero = to};
    for (std::size_t place = 0; place < cycle_.size() && place <= to; ++place) {
      stats.sum += cycle_[place] * heaps_at(place, to);
      if (cycle_[place] > stats.max) {
        stats.max = cycle_[place];
        stats.max_at = place;
      }
    }
    while (value(stats.last_zero) != 0) {
      --stats.last_zero;
    }
    return stats;
  }

  void options_with_value(const Integer& heap, const Integer& target, Budget& budget,
                          Visit<const Heaps&> visit) const override {
    const auto has_the_value = [&](const Heaps& rest) {
      return value(rest.empty() ? 0 : rest.front()) == target;
    };
    if (target <= *std::max_element(cycle_.begin(), cycle_.end())) {
      list_options(*mover_, heap, budget, has_the_value, visit);
    }
  }

 private:
  std::size_t place_of(const Integer& heap) const {
    return *(heap % cycle_.size()).narrow<std::size_t>();
  }
  Integer heaps_at(std::size_t place, const Integer& to) const {
    return (to - place) / cycle_.size() + 1;
  }

  std::vector<Nimber> cycle_;
  SharedMover mover_;
};

bool can_take(const Taking& taking, std::int64_t remainder, std::int64_t modulus, Budget& budget) {
  if (!taking.is_finite) {
    return may_have_remainder(taking, remainder, modulus);
  }
  const std::vector<AmountRange> ranges = list_amounts(taking, budget);
  return std::any_of(ranges.begin(), ranges.end(), [&](const AmountRange& range) {
    return range.least + (remainder - range.least) % modulus <= range.most;
  });
}

bool is_kept_for_ever(const std::vector<Nimber>& cycle, const std::vector<Taking>& takings,
                      Budget& budget) {
  for (std::size_t shift = 0; shift < cycle.size(); ++shift) {
    bool joins_equals = false;
    for (std::size_t place = 0; place < cycle.size(); ++place) {
      joins_equals = joins_equals || cycle[place] == cycle[(place + shift) % cycle.size()];
    }
    const auto takes_it = [&](const Taking& taking) {
      return can_take(taking, static_cast<std::int64_t>(shift), std::ssize(cycle), budget);
    };
    if (joins_equals && std::any_of(takings.begin(), takings.end(), takes_it)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<Nimber> cycle_by_remainders(const HeapRules& rules, const std::vector<Taking>& takings,
                                        Budget& budget) {
  ValueTable table;
  rules.generator()->extend(table, heaps_sampled, budget);
  std::vector<Nimber> values =
      table.read([](auto all) { return std::vector<Nimber>(all.begin(), all.end()); });
  for (std::int64_t length = 1; length <= longest_cycle; ++length) {
    if (std::equal(values.begin() + length, values.end(), values.begin())) {
      values.erase(values.begin() + length, values.end());
      return is_kept_for_ever(values, takings, budget) ? values : std::vector<Nimber>();
    }
  }
  return {};
}

std::unique_ptr<Formula> make_cycle_formula(std::vector<Nimber> cycle, SharedMover mover) {
  return std::make_unique<CycleFormula>(std::move(cycle), std::move(mover));
}

}  // namespace goishi::words

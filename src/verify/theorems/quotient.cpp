// Plambeck and Siegel: a monoid predicts every misère outcome if no move leads from its P-portion
// into it, and if each other position that has a move has one into it.
#include "verify/theorems/quotient.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "messages/budget.hpp"
#include "verify/theorems/options.hpp"

namespace goishi::verify {
namespace {

// All that matters of a position that has a move: its element, and the elements beside which one of
// its moves leads into the P-portion.
struct Prospect {
  Label element;
  Elements wins_beside;
};

// The positions that are made of the heaps added so far. Each must be judged rightly.
class Positions {
 public:
  Positions(const Quotient& quotient, Budget& budget)
      : monoid_(quotient.monoid),
        is_losing_(quotient.is_losing),
        budget_(budget),
        least_(monoid_.order()) {}

  bool has_one_with(Label element) const { return !least_[element].empty(); }

  void add_heap(std::size_t heap, Label own_element, const std::vector<Label>& options) {
    Prospect alone{own_element, Elements(order())};
    if (options.empty()) {
      require(alone.element == 0, msg::verify_heap_misjudged, heap);
      return;
    }
    for (Label rest = 0; rest < order(); ++rest) {
      budget_.spend(1 + options.size() / 8);
      const auto loses = [&](Label part) { return is_losing_.test(monoid_.times(rest, part)); };
      alone.wins_beside[rest] = std::any_of(options.begin(), options.end(), loses);
      require(!alone.wins_beside[rest] || !loses(alone.element), msg::verify_heap_misjudged, heap);
    }
    if (!keep(alone, heap)) {
      return;
    }
    // Sets the heap beside every position so far, any number of times.
    std::deque<Prospect> waiting;
    for (Label element = 0; element < order(); ++element) {
      for (const Elements& wins_beside : least_[element]) {
        waiting.push_back({element, wins_beside});
      }
    }
    for (; !waiting.empty(); waiting.pop_front()) {
      if (Prospect both = side_by_side(waiting.front(), alone); keep(both, heap)) {
        waiting.push_back(std::move(both));
      }
    }
  }

 private:
  Label order() const { return monoid_.order(); }

  Prospect side_by_side(const Prospect& a, const Prospect& b) const {
    budget_.spend(1 + order() / 8);
    Prospect both{monoid_.times(a.element, b.element), Elements(order())};
    for (Label rest = 0; rest < order(); ++rest) {
      both.wins_beside[rest] = a.wins_beside[monoid_.times(b.element, rest)] ||
                               b.wins_beside[monoid_.times(a.element, rest)];
    }
    return both;
  }

  // False if a position with the same element and no more wins has been met: in any company, this
  // one has a winning move if that one has.
  bool keep(const Prospect& prospect, std::size_t heap) {
    require(is_losing_[prospect.element] || prospect.wins_beside[0], msg::verify_heap_misjudged,
            heap);
    std::vector<Elements>& known = least_[prospect.element];
    budget_.spend(known.size());
    const Elements& wins = prospect.wins_beside;
    if (std::any_of(known.begin(), known.end(),
                    [&](const Elements& other) { return other.is_subset_of(wins); })) {
      return false;
    }
    std::erase_if(known, [&](const Elements& other) { return wins.is_subset_of(other); });
    lease_.grow(160 + order() / 4, budget_);
    known.push_back(wins);
    return true;
  }

  const Monoid& monoid_;
  const Elements& is_losing_;
  Budget& budget_;
  std::vector<std::vector<Elements>> least_;  // By element: the least `wins_beside` of positions.
  MemoryLease lease_;
};

// The quotient is the least such monoid: some company tells any two of its elements apart.
void require_all_distinct(const Monoid& monoid, const Elements& is_losing, Budget& budget) {
  const Label order = monoid.order();
  const MemoryLease lease(order * std::uint64_t{128 + order / 8}, budget);
  std::set<Elements> seen;
  for (Label element = 0; element < order; ++element) {
    budget.spend(1 + order / 8);
    Elements loses_beside(order);
    for (Label rest = 0; rest < order; ++rest) {
      loses_beside[rest] = is_losing[monoid.times(element, rest)];
    }
    require(seen.insert(loses_beside).second, msg::verify_elements_alike);
  }
}

}  // namespace

void require_quotient(const HeapGame& game, const Quotient& quotient, Budget& budget) {
  require(!quotient.is_losing[0], msg::verify_heap_misjudged, 0);
  const auto times = [&](Label a, Label b) { return quotient.monoid.times(a, b); };
  Positions positions(quotient, budget);
  OptionLabels options(game, budget);
  for (std::size_t heap = 0; heap < quotient.heaps.size(); ++heap) {
    budget.report({&msg::unit_heaps, heap, quotient.heaps.size()});
    positions.add_heap(heap, quotient.heaps[heap], options.next(quotient.heaps, times));
  }
  for (Label element = 1; element < quotient.monoid.order(); ++element) {
    require(positions.has_one_with(element), msg::verify_unused_element);
  }
  require_all_distinct(quotient.monoid, quotient.is_losing, budget);
}

// Past the heaps that prove the period, each has the element and the options of a smaller one.
Sequence losses_by_quotient(const HeapGame& game, Quotient quotient, const Period& period,
                            Budget& budget) {
  require(game.is_finite_code(), msg::verify_wrong_proof, "period");
  require(period.start + period.length == std::ssize(quotient.heaps), msg::verify_wrong_count,
          "pretending");
  const Sequence elements{std::exchange(quotient.heaps, {}), period};
  require_least(elements, period, budget);
  Sequence losses{{}, period};
  for (Number heap = 0; heap < heaps_that_prove(game, period); ++heap) {
    quotient.heaps.push_back(elements[heap], budget);
    losses.table.push_back(quotient.is_losing[elements[heap]] ? 1 : 0, budget);
  }
  require_quotient(game, quotient, budget);
  return losses;
}

}  // namespace goishi::verify
